export { countAll, fly, landAll } from "./fleet";
export { find } from "./plane";
export { count, replaceIfRoom, tidy } from "./upkeep";
export { variety } from "./variety";
