//! The words of placements and patterns.

catalogue! {
    LAST_EMPTY_CELL: "{^house} has one empty cell left, and only the {value} is missing. So {cell} is {value}.",
        "{house}只剩一个空格，只缺 {value}，所以{cell}填 {value}。";
    HIDDEN_SINGLE: "In {house}, the {value} can only go in {cell}. {others|The other|Every other} empty cell there already has {a:value} in its {groups}.",
        "在{house}里，{value} 只能填在{cell}，因为其他空格所在的{groups}已经有 {value} 了。";
    NOW_HIDDEN_SINGLE: "Now the {value} has just one place left in {house}. It goes in {cell}.",
        "这样一来，{house}里的 {value} 只能填在{cell}。";
    NAKED_SINGLE: "Look at {cell}. Everything except {value} is already in its {groups}, so it must be {value}.",
        "看{cell}：除了 {value}，别的在它所在的{groups}里都已经有了，所以只能填 {value}。";
    NOW_NAKED_SINGLE: "Now {value} is all that is left for {cell}.", "这样一来，{cell}只剩下 {value} 可以填。";
    REVEAL: "None of the tricks I know fills a cell here, so here is one for free: {cell} is {value}.",
        "用我会的方法还填不出任何一格，就直接告诉你一格吧：{cell}填 {value}。";

    CROSS_OUT: "Cross out {values} in {cells}.", "划掉{cells}的 {values}。";
    SO_CROSS_OUT: "So cross out {values} in {cells}.", "所以划掉{cells}的 {values}。";
    EITHER_WAY: "Either way, you can cross out {values} in {cells}.", "不管是哪种情况，都可以划掉{cells}的 {values}。";
    ALSO_CROSS_OUT: "Also cross out {values} in {cells}.", "再划掉{cells}的 {values}。";

    LOCKED: "In {house}, every place for the {value} is in {cover}. So the rest of {cover} can't have {count|one|those}.",
        "{house}里能填 {value} 的格子都在{cover}，所以{cover}的其他格子不能再填 {value}。";
    LOCKED_WITHOUT_COVER: "The {value} must go somewhere in {house}. Each place that is left for it there rules out another {value} in the same cells nearby.",
        "{house}里一定要有一个 {value}。不管它填在哪个位置，附近有些格子都不能再填 {value}。";
    NAKED_SUBSET: "In {house}, these {count} cells can hold only {values}: {cells}. They use those up.",
        "在{house}里，{cells}这{count}格只能填 {values}，正好把它们用完。";
    HIDDEN_SUBSET: "In {house}, {values} fit only in these {count} cells: {cells}. That leaves no room there for anything else.",
        "在{house}里，{values} 只能填在{cells}，正好把这{count}格占满。";
    FISH: "In {house}, the {value} fits only in {cover}. So {cover} each get their {value} there, and can't have another.",
        "在{house}里，{value} 只能填在{cover}，这样{cover}的 {value} 就都被用掉了。";
    FINNED_FISH: "In {house}, the {value} fits only in {cover}, or else in {fins}.", "在{house}里，{value} 只能填在{cover}，要不然就填在{fins}。";
    FIN_OR_FISH: "So either {fins|that extra cell|one of those extra cells} is {value}, or {cover} each get their {value} in {house}.",
        "要么多出来的格子里有 {value}，要么{cover}的 {value} 都在{house}里。";
    WING_PIVOT: "Only {choices} fits in {cell}.", "{cell}只能填 {choices}。";
    WING: "If it is {choice}, then {wing} is {value}.", "如果填 {choice}，{wing}就得填 {value}。";
    WING_OF_THREE: "Or it is {value} itself.", "要不然它自己就是 {value}。";
    RECTANGLE: "Look at the rectangle in {rows}, {columns}. If its corners held only {values}, they could swap places, and there would be two solutions. This puzzle has only one.",
        "看{rows}和{columns}交叉的四格。如果这四格都只填 {values}，它们就能互换，题目会有两个解，可这道题只有一个解。";
    SPARE_CORNER: "Three corners have no other choice, so the last one must be something else.", "有三格没有别的可填，所以第四格一定得填别的。";
    SPARE_VALUE: "The only way out is {a:value} in one of these: {cells}.", "只有在{cells}中的一格填 {value}，才能避免这种情况。";
    TAKEN_VALUE: "The {value} of {house} is in one of its two corners there, and the other two corners have no other choice.",
        "{house}的 {value} 一定在其中两格里，而另外两格没有别的可填。";

    NEXT_STEP_ELSEWHERE: "The next step is in one of the other grids.", "下一步在另一个盘面里。";
    NOTHING_LEFT: "There is nothing left to fill in.", "已经没有要填的格子了。";
    NOTHING_CERTAIN: "There is no sure next step: no empty cell is the same in all the solutions.",
        "没有能确定的下一步：每个空格都不止一种填法。";
    MEND_FIRST: "First rub out the {count|answer that isn't|answers that aren't} right.", "先把填错的擦掉。";
    WITH_TECHNIQUE: "{text} ({technique})", "{text}（{technique}）";
}
