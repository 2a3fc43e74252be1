//! The words of chains, a link at a time.

catalogue! {
    SUPPOSE_NOT: "Let's follow a chain. Suppose {cell} is not {value}.", "我们一步一步推：假如{cell}不是 {value}。";
    RULES_OUT: "That would rule out {value} in {cell}.", "这样{cell}就不能填 {value}。";
    OTHER_VALUE: "Then it would be {value}, its only other choice.", "那它只能填 {value}。";
    OTHER_PLACE: "Then {cell} would be {value}, the only other place for it in {house}.", "那么{house}的 {value} 只能填在{cell}。";
    ONE_END: "So either {first} is {start} after all, or {last} is {end}.", "所以，要么{first}就是 {start}，要么{last}是 {end}。";

    SUPPOSE: "Let's try something out. Suppose {cell} is {value}.", "我们来试一试：假如{cell}填 {value}。";
    ONLY_VALUE: "Then {cell} would be {value}: nothing else would fit there.", "那么{cell}只剩下 {value} 可以填。";
    ONLY_PLACE: "Then {cell} would be {value}: it would have no other place in {house}.", "那么{house}的 {value} 只能填在{cell}。";
    CONFINED: "Then look at the few places that would be left for the {value} in {house}.", "再看{house}里还能填 {value} 的那几格。";
    WOULD_RULE_OUT: "That would rule out {values} in {cells}.", "这样{cells}就不能填 {values}。";
    NO_VALUE: "But then nothing at all would fit in {cell}.", "可是这样一来，{cell}就什么都填不了了。";
    NO_PLACE: "But then {house} would have no place for {a:value}.", "可是这样一来，{house}就没有地方填 {value} 了。";
    BROKEN: "But that could no longer work.", "可是这一点已经做不到了。";
    WRONG_GUESS: "Our try was wrong.", "看来刚才的假设不对。";
}
