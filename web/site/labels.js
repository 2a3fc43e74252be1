// The words of the page's own controls. Verdicts, advice and hints come from the library.

const LABELS = {
  tagline: ["Point, shoot, see the answer.", "拍一张，答案就出来。"],
  notices: ["Third-party notices", "第三方声明"],
  privacy: ["The photo never leaves this device.", "照片不会离开这台设备。"],
  drop: ["You can also drop or paste a picture here.", "也可以把图片拖到这里，或直接粘贴。"],
  otherLanguage: ["中文", "English"],
  mode: ["What to show", "显示内容"],
  solve: ["Solve", "解答"],
  check: ["Check", "批改"],
  hint: ["Hint", "提示"],
  solveAbout: ["Fills in every answer.", "填出全部答案。"],
  checkAbout: ["Marks your answers and gives none away.", "只批改，不透露答案。"],
  hintAbout: ["Explains one step at a time.", "一次讲解一步。"],
  camera: ["Take a photo", "拍照"],
  choose: ["Choose a file", "选择文件"],
  sample: ["Try a sample", "试试示例"],
  loading: ["Getting ready…", "正在准备…"],
  reading: ["Reading the puzzle…", "正在识别题目…"],
  drawing: ["Drawing…", "正在绘制…"],
  failed: ["Could not read {name}: {cause}", "无法读取 {name}：{cause}"],
  crashed: [
    "Could not read {name}. It may be damaged or too large. A first HEIC or PDF also needs a connection.",
    "无法读取 {name}。文件可能已损坏或太大。首次读取 HEIC 或 PDF 需要联网。",
  ],
  picture: ["Your photo, with the result drawn on it", "画好结果的照片"],
  puzzles: ["Puzzles", "题目"],
  puzzle: ["Puzzle {number}", "第 {number} 题"],
  nextHint: ["Next hint", "下一条提示"],
  zoomIn: ["Zoom in", "放大"],
  zoomOut: ["Zoom out", "缩小"],
  save: ["Save", "保存"],
  share: ["Share", "分享"],
  tapAny: ["Read a cell wrongly? Tap it to correct it.", "哪一格认错了？点一下就能更正。"],
  tapDoubtful: ["Tap each cell with a dashed frame and say what it holds.", "请点一下带虚线框的格子，告诉我里面是什么。"],
  details: ["Rules and text", "规则与文字版"],
  diagonal: ["The diagonals count too", "对角线也不能重复"],
  turnBoxes: ["Use boxes of {rows} rows and {columns} columns", "改用 {rows} 行 {columns} 列的宫"],
  cell: ["Row {row}, column {column}", "第{row}行第{column}列"],
  printed: ["Printed", "印刷"],
  written: ["Handwritten", "手写"],
  empty: ["Empty", "空格"],
  doubtful: ["in doubt", "不确定"],
  wrong: ["wrong", "错误"],
  cancel: ["Cancel", "取消"],
};

/** @typedef {keyof typeof LABELS} Label */

/**
 * In the language of the page.
 * @param {Label} key
 * @param {Record<string, string | number>} [values]
 */
export function label(key, values = {}) {
  const text = LABELS[key][document.documentElement.lang.startsWith("zh") ? 1 : 0];
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {ViewRequest["language"]} language */
export function translatePage(language) {
  document.documentElement.lang = language === "zh" ? "zh-Hans" : "en";
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = label(/** @type {Label} */ (element.getAttribute("data-text")));
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", label(/** @type {Label} */ (element.getAttribute("data-label"))));
  }
}
