import "../entries/element.js";
