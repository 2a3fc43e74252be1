//! Lists, and the names of cells and houses.

catalogue! {
    COMMA: ", ", "、";
    AND: "{most} and {last}", "{most}和{last}";
    OR: "{most} or {last}", "{most}或{last}";
    VALUES_AND: "{most} and {last}", "{most} 和 {last}";
    VALUES_OR: "{most} or {last}", "{most} 或 {last}";
    VALUES_FROM: "{first} to {last}", "{first} 到 {last}";
    OR_ELSE: ", or ", "，或者 ";
    BETWEEN_CELLS: "; ", "、";
    AND_CELLS: "{most}{count|,|;} and {last}", "{most}和{last}";
    NUMBERS_AND: "{most} and {last}", "{most}、{last}";
    AND_MORE: "{cells}; and {count} more", "{cells}，还有另外 {count} 格";
    SMALL_COUNTS: "two three four five six seven eight nine", "两 三 四 五 六 七 八 九";

    IN_A_ROW: "row {line}, {count|column|columns} {places}", "第{line}行第{places}列";
    IN_A_COLUMN: "column {line}, rows {places}", "第{line}列第{places}行";
    OF_PUZZLE: "{place} of puzzle {number}", "第{number}题的{place}";
    ROWS: "{count|row|rows} {numbers}", "第{numbers}行";
    COLUMNS: "{count|column|columns} {numbers}", "第{numbers}列";
    NUMBERS_FROM: "{first} to {last}", "{first}到{last}";
    FALLING_DIAGONAL: "the diagonal from the top left", "左上到右下的对角线";
    RISING_DIAGONAL: "the diagonal from the top right", "右上到左下的对角线";
    REGION_AT: "the region that starts at {cell}", "{cell}所在的区域";
    EXTRA_REGION_AT: "the extra region that starts at {cell}", "{cell}所在的额外区域";
    BOX_AT: "the box that starts at {cell}", "{cell}所在的宫";
    CAGE_AT: "the cage that starts at {cell}", "{cell}所在的框";
    TOP_LEFT: "the top-left box", "左上宫";
    TOP: "the top-middle box", "上中宫";
    TOP_RIGHT: "the top-right box", "右上宫";
    LEFT: "the middle-left box", "左中宫";
    CENTRE: "the centre box", "中央宫";
    RIGHT: "the middle-right box", "右中宫";
    BOTTOM_LEFT: "the bottom-left box", "左下宫";
    BOTTOM: "the bottom-middle box", "下中宫";
    BOTTOM_RIGHT: "the bottom-right box", "右下宫";

    ROW: "row", "行";
    COLUMN: "column", "列";
    BOX: "box", "宫";
    REGION: "region", "区域";
    DIAGONAL: "diagonal", "对角线";
    EXTRA_REGION: "extra region", "额外区域";
    CAGE: "cage", "框";
}

pub const NAMED_BOXES: [super::Message; 9] =
    [TOP_LEFT, TOP, TOP_RIGHT, LEFT, CENTRE, RIGHT, BOTTOM_LEFT, BOTTOM, BOTTOM_RIGHT];
