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
    CLUE_REPAIRED: "The clue in {cells} looked like \"{read}\", but only \"{used}\" fits. Please check it.",
        "{cells}的条件看起来像“{read}”，但只有“{used}”符合规则，请核对。";
    CLUE_ADDED: "The clue in {cells} is faint, and was taken as \"{used}\". Please check it.",
        "{cells}的条件看不清，按“{used}”来解，请核对。";
    CLUE_DROPPED: "A mark in {cells} looked like \"{read}\", but the puzzle only works without it. Please check it.",
        "{cells}的标记看起来像“{read}”，但去掉它题目才成立，请核对。";
    RULE_TIP: "To correct a clue, add it as it is printed, in the form --rule '{rule}'.", "可用 --rule '{rule}' 的形式更正一个条件。";
    ALL_MARKED: "This takes it that every such pair of neighbours is marked: where there is no mark, the pair is not one.",
        "这里按“符合条件的相邻两格都已标出”来解：没有标记的两格就不符合。";
}
