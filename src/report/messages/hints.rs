//! The words of hints.

catalogue! {
    COMMA: ", ", "、";
    BETWEEN_CELLS: "; ", "、";
    AND: "{most} and {last}", "{most}和{last}";
    CELL: "row {row}, column {column}", "第{row}行第{column}列";
    ROW: "row {number}", "第{number}行";
    COLUMN: "column {number}", "第{number}列";
    FALLING_DIAGONAL: "the diagonal from the top left", "左上到右下的对角线";
    RISING_DIAGONAL: "the diagonal from the top right", "右上到左下的对角线";
    REGION: "the region that starts at {cell}", "{cell}所在的区域";
    BOX: "the box that starts at {cell}", "{cell}所在的宫";
    TOP_LEFT: "the top-left box", "左上宫";
    TOP: "the top-middle box", "上中宫";
    TOP_RIGHT: "the top-right box", "右上宫";
    LEFT: "the middle-left box", "左中宫";
    CENTRE: "the centre box", "中央宫";
    RIGHT: "the middle-right box", "右中宫";
    BOTTOM_LEFT: "the bottom-left box", "左下宫";
    BOTTOM: "the bottom-middle box", "下中宫";
    BOTTOM_RIGHT: "the bottom-right box", "右下宫";

    LAST_EMPTY_CELL: "In {house}, only one cell is empty and only {values} is missing, so {values} goes in {cell}.",
        "{house}只剩一个空格，只缺 {values}，所以{cell}填 {values}。";
    HIDDEN_SINGLE: "In {house}, {values} fits only in {cell}: every other empty cell there can already see {values}.",
        "在{house}里，{values} 只能填在{cell}：其他空格都已经能看到 {values} 了。";
    NOW_HIDDEN_SINGLE: "Now, in {house}, {values} fits only in {cell}.", "这样一来，在{house}里，{values} 只能填在{cell}。";
    NAKED_SINGLE: "Look at {cell}: it already sees everything except {values}, so it must be {values}.",
        "看{cell}：除了 {values}，别的它都已经能看到了，所以只能填 {values}。";
    NOW_NAKED_SINGLE: "Now {values} is all that is left for {cell}.", "这样一来，{cell}只剩下 {values} 可以填。";
    LOCKED_CANDIDATES: "In {house}, every place for {values} is also in {other}. So {values} can't go anywhere else there: cross it out in {targets}.",
        "在{house}里，能填 {values} 的格子都在{other}里，所以那里别的格子不能再填 {values}：把它从{targets}划掉。";
    NAKED_SUBSET: "In {house}, these cells can hold only {values}: {cells}. They use those up, so cross them out in {targets}.",
        "在{house}里，{cells}只能填 {values}，正好把它们用完，所以把它们从{targets}划掉。";
    HIDDEN_SUBSET: "In {house}, {values} fit only in these cells: {cells}. That fills them, so cross out everything else in {targets}.",
        "在{house}里，{values} 只能填在{cells}，正好把这些格子占满，所以把{targets}里别的数划掉。";
    FISH: "In {house}, {values} fits only in {other}. That uses up every {values} those lines can have, so cross it out in {targets}.",
        "在{house}里，{values} 只能填在{other}，这几条线上的 {values} 就被用完了，所以把它从{targets}划掉。";
    XY_WING: "Only {choices} fit in {cell}. Try each: either way, one of these two cells becomes {values}: {wings}. So cross out {values} in {targets}, which can see them both.",
        "{cell}只能填 {choices}。不管填哪个，{wings}中总有一格是 {values}。{targets}能同时看到这两格，所以把 {values} 从那里划掉。";
    REVEAL: "None of the tricks I know works here, so here is one cell for free: {cell} is {values}.",
        "我会的方法在这里都用不上，所以直接告诉你一格：{cell}是 {values}。";
    MEND_FIRST: "First rub out {cells}: that isn't right yet.", "先把{cells}擦掉：那里还不对。";
}

pub const NAMED_BOXES: [super::Message; 9] =
    [TOP_LEFT, TOP, TOP_RIGHT, LEFT, CENTRE, RIGHT, BOTTOM_LEFT, BOTTOM, BOTTOM_RIGHT];
