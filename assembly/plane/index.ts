// The plane's two engines are one module, so that a rule's gates are found and spliced in once.
export * from "../hashlife/index";
export * from "../tiles/index";
