// The words of the page's own controls. Verdicts, advice and hints come from the library.

const LABELS = {
  tagline: ["Point, shoot, see the answer.", "拍一张，答案就出来。"],
  takes: ["A photo, a PDF, a typed puzzle, or a whole class at once.", "照片、PDF、手打的题目都可以，也能一次批改全班。"],
  notices: ["Third-party notices", "第三方声明"],
  privacy: ["Nothing leaves this device.", "内容不会离开这台设备。"],
  drop: ["You can also drop or paste here.", "也可以拖到这里，或直接粘贴。"],
  otherLanguage: ["中文", "English"],
  mode: ["What to show", "显示内容"],
  solve: ["Solve", "解答"],
  check: ["Check", "批改"],
  hint: ["Hint", "提示"],
  solveAbout: ["Fills in every answer.", "填出全部答案。"],
  checkAbout: ["Marks your answers and gives none away.", "只批改，不透露答案。"],
  hintAbout: ["Explains one step at a time.", "一次讲解一步。"],

  live: ["Live camera", "实时取景"],
  camera: ["Take a photo", "拍照"],
  choose: ["Choose files", "选择文件"],
  type: ["Type a puzzle", "输入题目"],
  sample: ["Try a sample", "试试示例"],
  typeHow: ["Type or paste it row by row, with . for an empty cell.", "请逐行输入或粘贴，空格用 . 表示。"],
  useTyped: ["Use this puzzle", "就用这道题"],
  replacing: ["Open this in place of your current work?", "要用它替换现在的内容吗？"],
  replace: ["Open it", "替换"],
  keep: ["Keep my work", "保留现在的"],

  loading: ["Getting ready…", "正在准备…"],
  reading: ["Reading the puzzle…", "正在识别题目…"],
  saving: ["Saving…", "正在保存…"],
  failed: ["Could not read {name}: {cause}", "无法读取 {name}：{cause}"],
  crash: ["Could not read {name}. It may be damaged, or too large for this device.", "无法读取 {name}。文件可能已损坏，或者对这台设备来说太大了。"],
  engine: [
    "Nothing is wrong with {name}, but the part of this page that reads it has yet to be downloaded. Go online and try again.",
    "{name} 没有问题，只是读取它的程序还没有下载。请联网后再试一次。",
  ],
  tooMuch: ["That is over {limit} MB, which is too much for this page. Choose fewer or smaller files.", "文件超过了 {limit} MB，这个页面处理不了。请少选几个，或者选小一些的。"],
  refused: ["That was not changed: {cause}", "没有更改：{cause}"],
  notKept: ["This device would not store your work, so a reload will lose it.", "这台设备无法保存现在的内容，刷新后就会丢失。"],
  notSaved: ["Could not save: {cause}", "无法保存：{cause}"],
  noCamera: ["The live camera could not start. You can still take a photo.", "无法打开实时取景。你仍然可以拍照。"],
  resume: ["Back to {name}", "回到 {name}"],

  liveFind: ["Point the camera at the whole puzzle.", "请把整道题对准镜头。"],
  liveReading: ["Reading… If nothing appears, tap Keep this.", "正在识别……如果一直没有结果，请点“拍下来”。"],
  liveCloser: ["Move closer.", "请靠近一点。"],
  liveStill: ["Hold still.", "请拿稳。"],
  liveLight: ["More light would help.", "光线再亮一些会更好。"],
  livePicture: ["The camera's picture, with the result drawn on it", "画好结果的相机画面"],
  shutter: ["Keep this", "拍下来"],

  picture: ["Your photo, with the result drawn on it", "画好结果的照片"],
  pages: ["Page", "页面"],
  page: ["page {number}", "第 {number} 页"],
  previousPage: ["Previous page", "上一页"],
  nextPage: ["Next page", "下一页"],
  puzzles: ["Puzzles", "题目"],
  puzzle: ["Puzzle {number}", "第 {number} 题"],
  rightOf: ["{right} of {count} right", "{count} 格对 {right} 格"],
  total: ["This page: {right} right, {wrong} wrong, {empty} empty, {doubtful} in doubt.", "本页：对 {right} 格，错 {wrong} 格，空 {empty} 格，看不清 {doubtful} 格。"],
  unmarked: [" Puzzles not marked: {count}.", "另有 {count} 道题没能批改。"],
  stateRight: ["all right", "全对"],
  stateWrong: ["has mistakes", "有错"],
  stateUnfinished: ["not finished", "还没做完"],
  stateDoubtful: ["needs a look", "需要看一下"],
  stateUnmarked: ["not marked", "没能批改"],
  zoomIn: ["Zoom in", "放大"],
  zoomOut: ["Zoom out", "缩小"],

  showMe: ["Show me", "告诉我"],
  nextStep: ["Next step", "下一步"],
  nextHint: ["Next hint", "下一条提示"],
  step: ["({number} of {count}) ", "（第 {number} 步，共 {count} 步）"],
  lastHint: ["That is the whole puzzle. There is nothing left to fill in!", "这道题做完了，没有要填的格子了！"],
  noHint: ["There are no more hints to give.", "没有更多提示了。"],

  more: ["More", "更多"],
  save: ["Save", "保存"],
  share: ["Share", "分享"],
  spreadsheet: ["Save the scores", "保存成绩表"],
  blank: ["Add the blank sheet", "添加空白卷"],
  clear: ["Clear from this device", "从本机清除"],
  close: ["Close", "关闭"],
  details: ["Rules and text", "规则与文字版"],
  diagonal: ["The diagonals count too", "对角线也不能重复"],
  turnBoxes: ["Use boxes of {rows} rows and {columns} columns", "改用 {rows} 行 {columns} 列的宫"],
  ruleLine: ["A rule that was missed", "漏掉的规则"],
  addRule: ["Add the rule", "添加规则"],

  tapAny: ["Read wrongly? Tap the cell.", "认错了？点一下那一格。"],
  tapDoubtful: ["Tap each cell with a dashed frame and say what it holds.", "请点一下带虚线框的格子，告诉我里面是什么。"],
  undo: ["Undo", "撤销"],
  cell: ["Row {row}, column {column}", "第{row}行第{column}列"],
  enlargement: ["The cell, enlarged", "放大的格子"],
  clue: ["Clue", "题目数字"],
  answer: ["Answer", "作答"],
  solution: ["Solution", "答案"],
  empty: ["Empty", "空格"],
  doubtful: ["in doubt", "不确定"],
  wrong: ["wrong", "错误"],
  cancel: ["Cancel", "取消"],

  ruleHouse: ["In a region of {count} cells", "属于一个 {count} 格的区域"],
  ruleCage: ["In a cage of {count} cells", "属于一个 {count} 格的框"],
  ruleEven: ["This cell is even", "这一格是偶数"],
  ruleOdd: ["This cell is odd", "这一格是奇数"],
  ruleGreater: ["{first} > {second}", "{first} > {second}"],
  ruleConsecutive: ["A bar or white dot: {first} · {second}", "短线或白点：{first}、{second}"],
  ruleDouble: ["A black dot: {first} · {second}", "黑点：{first}、{second}"],
  ruleSum: ["{first} + {second}", "{first} + {second}"],
  ruleThermo: ["On a thermometer. Its bulb: {first}", "在温度计上，圆头在{first}"],
  ruleArrow: ["On an arrow. Its circle: {first}", "在箭头上，圆圈在{first}"],
  ruleNumber: ["Its number", "数字"],
  ruleSign: ["Its sign", "运算符号"],
  change: ["Change", "更改"],
  otherKind: ["It is the other kind", "其实是另一种"],
  turnRound: ["Turn it round", "方向反了"],
  remove: ["Remove", "去掉"],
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
