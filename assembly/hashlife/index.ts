export function todo(): void {}
