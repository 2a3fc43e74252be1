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
    ALL_MARKED: "This takes it that every such pair of neighbours is marked: where there is no mark, the pair is not one.",
        "这里按“符合条件的相邻两格都已标出”来解：没有标记的两格就不符合。";
}
