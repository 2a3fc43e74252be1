//! The names of puzzles and of their rules.

catalogue! {
    SUDOKU: "{kinds}sudoku", "{kinds}数独";
    LATIN_SQUARE: "{kinds}Latin square (no boxes)", "{kinds}拉丁方（没有宫）";
    KENKEN: "{kinds}KenKen", "{kinds}聪明格";
    FUTOSHIKI: "{kinds}futoshiki", "{kinds}不等式拉丁方";
    SAMURAI: "samurai ", "连体";
    KILLER: "killer ", "杀手";
    GREATER: "greater-than ", "数比";
    THERMO: "thermometer ", "温度计";
    ARROW: "arrow ", "箭头";
    XV: "XV ", "五十";
    CONSECUTIVE: "consecutive ", "连续";
    KROPKI: "kropki ", "黑白点";
    PARITY: "odd-even ", "奇偶";
    HYPER: "hyper ", "额外区域";
    JIGSAW: "jigsaw ", "锯齿";
    DIAGONAL: "diagonal ", "对角线";
    CLUE_REPAIRED: "The clue at {cells} looked like {read}, but only {used} fits. Please check it.",
        "{cells}的条件看起来像“{read}”，但只有“{used}”符合规则，请核对。";
    CLUE_ADDED: "The clue at {cells} is faint, and was taken as {used}. Please check it.",
        "{cells}的条件看不清，按“{used}”来解，请核对。";
    CLUE_DROPPED: "A mark at {cells} looked like {read}, but the puzzle only works without it. Please check it.",
        "{cells}的标记看起来像“{read}”，但去掉它题目才成立，请核对。";
    A_CAGE: "a {count}-cell cage marked {label}", "标着 {label} 的 {count} 格框";
    A_REGION: "an extra region", "额外区域";
    AN_EVEN_MARK: "a mark for even", "偶数标记";
    AN_ODD_MARK: "a mark for odd", "奇数标记";
    A_SIGN: "a sign that makes {cell} the bigger", "{cell}更大";
    A_BAR: "a bar or white dot", "挡板或白点";
    A_BLACK_DOT: "a black dot", "黑点";
    A_SUM: "a sum of {label}", "和是 {label}";
    A_THERMOMETER: "a {count}-cell thermometer from {cell}", "从{cell}开始的 {count} 格温度计";
    AN_ARROW: "a {count}-cell arrow from {cell}", "从{cell}开始的 {count} 格箭头";
    RULE_TIP: "To correct a clue, add it as it is printed, in the form --rule '{rule}'.", "可用 --rule '{rule}' 的形式更正一个条件。";
    ALL_MARKED: "This puzzle needs one more rule: neighbours with no mark between them can't {relations}.",
        "这道题还要用到一条规则：中间没有标记的相邻两格不能{relations}。";
}
