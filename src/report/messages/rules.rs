//! What extra rules say, and what follows from them. A rule is stated in a clause, which one of the endings completes.

catalogue! {
    LOOK_AT: "Look at {cells}.", "看{cells}。";
    LONE_CELL: "Its cage has just this one cell, and says {result}", "这个框只有一格，标的是 {result}";
    ADD: "These {count} cells add up to {result}", "这{count}格加起来是 {result}";
    MULTIPLY: "These {count} cells multiply to make {result}", "这{count}格乘起来是 {result}";
    DIFFER: "These two cells differ by {result}", "这两格相差 {result}";
    SUBTRACT: "The biggest of these {count} cells, take away the rest, makes {result}", "这{count}格里，最大的减去其余的等于 {result}";
    DIVIDE: "The {rest|bigger|biggest} of these {count} cells, divided by the {rest|other|rest}, makes {result}",
        "这{count}格里，最大的除以其余的等于 {result}";
    EVEN: "An even cell can hold only {values}", "偶数格只能填 {values}";
    ODD: "An odd cell can hold only {values}", "奇数格只能填 {values}";
    GREATER: "The sign says that {first} is bigger than {second}", "按大小符号，{first}比{second}大";
    CONSECUTIVE: "The mark between them means that they differ by 1", "两格之间的标记表示它们相差 1";
    DOUBLE: "The black dot between them means that one is twice the other", "两格之间的黑点表示一个数是另一个的两倍";
    THERMO: "Numbers go up along a thermometer, so {second} is bigger than {first}", "温度计上的数从圆头开始越来越大，所以{second}比{first}大";
    ARROW: "The cells along the arrow add up to the number in its circle, in {first}", "箭头经过的格子加起来，等于{first}圆圈里的数";
    UNMARKED: "There is no mark between them, so they can't {relations}", "两格之间没有标记，所以它们不能{relations}";
    BE_CONSECUTIVE: "differ by 1", "是相邻的数";
    BE_DOUBLE: "be a number and its double", "是两倍关系";
    ADD_UP_TO: "add up to {sums}", "加起来是 {sums}";

    CAGES_INSIDE: "{^houses} must add up to {total} in all. The cages that lie inside make {caged}.",
        "{houses}的总和一定是 {total}，完全在里面的框加起来是 {caged}。";
    CAGES_AROUND: "{^houses} must add up to {total} in all. The cages that cover {lines|it|them} make {caged}.",
        "{houses}的总和一定是 {total}，盖住这些格子的框加起来是 {caged}。";
    THE_OTHER_CELLS: "the cells that are left over", "剩下的格子";
    LEFT_OVER: "{cells|This cell|These cells} must make the other {result}", "还差的 {result} 要由这里补上";
    STICKING_OUT: "{cells|This cell sticks|These cells stick} out, and must make the extra {result}", "多出来的 {result} 就是伸到外面的这部分";

    PLAINLY: "{rule}.", "{rule}。";
    SO_THEY_HOLD: "{rule}, so they hold {sets}.", "{rule}，所以填的是 {sets}。";
    EMPTY_ONES_HOLD: "{rule}, so the empty ones hold {sets}.", "{rule}，所以空着的几格填的是 {sets}。";
    STILL_FIT: "With what can still go there, the empty cells must hold {sets}.", "按这些空格还能填的数来看，只能是 {sets}。";
    PARTNER: "{^cell} can only be {values}.", "{cell}只能填 {values}。";
    AT_LEAST: "{^cell} is at least {value}.", "{cell}最小是 {value}。";
    AT_MOST: "{^cell} is at most {value}.", "{cell}最大是 {value}。";
    PARTNER_FILLED: "{^cell} is {value}.", "{cell}是 {value}。";
    TRY_THEM: "Try the choices that are left there: some of them never work.", "把还能填的数试一试，有些怎么都不行。";
    REQUIRED: "Whichever way you fill them, that uses up the {value}.", "不管怎么填，这几格里一定有 {value}。";
    USED_UP: "That uses up the {value}.", "这样 {value} 就被这几格用掉了。";
    EVERY_WAY: "Try the choices that are left there: it only works if {cell} is {value}.", "把还能填的数试一试：只有{cell}填 {value} 才行。";
    MUST_BE: "So {cell} must be {value}.", "所以{cell}填 {value}。";
    ONLY_ONE_WORKS: "Of what can still go in {cell}, only {value} works.", "{cell}还能填的数里，只有 {value} 符合，所以填 {value}。";

    REPEATED: "This {group} already has {a:value}.", "它所在的{group}已经有 {value} 了。";
    DOES_NOT_WORK: "That doesn't work with {a:value} here.", "这里填 {value} 就不符合了。";
}
