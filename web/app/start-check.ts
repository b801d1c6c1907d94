// Says why the page did not start. It is built as a classic script for old browsers, so it runs where modules do not.
const REASONS = {
  file: [
    "Browsers do not run this page from a file. Open wasmlife.html, which is in the same folder and has everything in one file. For a page of your own with <life-board>, use the script life-board.js.",
    "浏览器不允许从文件直接运行此页面。请打开同一文件夹中的 wasmlife.html，它把所有内容都放在了一个文件里。在你自己的网页中使用 <life-board> 时，请改用脚本 life-board.js。",
  ],
  download: [
    "A part of the page could not be downloaded. Check the connection, and reload. If this is your site, check that it serves the assets folder, with .js files as JavaScript.",
    "页面的一部分未能下载。请检查网络连接后刷新。如果这是你的网站，请确认已提供 assets 文件夹，且 .js 文件的类型是 JavaScript。",
  ],
  browser: [
    "The page could not start in this browser. It needs Chrome 123, Firefox 120 or Safari 17.5, or a later one.",
    "此浏览器无法运行本页面。需要 Chrome 123、Firefox 120、Safari 17.5 或更新的版本。",
  ],
};

let isShown = false;

function explain(reason: keyof typeof REASONS): void {
  if (isShown) return;
  isShown = true;
  const box = document.createElement("div");
  box.setAttribute("role", "alert");
  box.style.cssText = "max-width: 36rem; margin: 3rem auto; padding: 0 1rem; font: 1rem/1.5 system-ui, sans-serif";
  REASONS[reason].forEach((text, index) => {
    const line = box.appendChild(document.createElement("p"));
    line.textContent = text;
    line.lang = index === 0 ? "en" : "zh-CN";
  });
  if (reason === "file") {
    const link = box.appendChild(document.createElement("a"));
    link.href = `wasmlife.html${location.hash}`;
    link.textContent = "wasmlife.html";
  }
  document.body.insertBefore(box, document.body.firstChild);
}

function isOwn(url: string): boolean {
  return url.indexOf(new URL("assets/", location.href).href) === 0;
}

addEventListener(
  "error",
  ({ target, filename }) => {
    if (target instanceof HTMLScriptElement) {
      if (isOwn(target.src)) explain(location.protocol === "file:" ? "file" : "download");
    } else if (filename && isOwn(filename) && document.querySelector("#app:empty")) explain("browser");
  },
  true,
);
if (!("noModule" in document.createElement("script"))) explain("browser");
