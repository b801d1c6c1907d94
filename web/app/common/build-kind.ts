/** How this copy of the page was made: by `npm start`, as the site, or as one self-contained file. */
export const BUILD = import.meta.env.DEV ? "development" : import.meta.env.MODE === "one-file" ? "one-file" : "site";
