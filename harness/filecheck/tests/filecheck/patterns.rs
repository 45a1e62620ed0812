use crate::assert_verdicts;

#[test]
fn regexes_are_posix_extended() {
    assert_verdicts(&[
        ("CHECK: x{{a|b}}y\n", "", "xby", "xa by"),
        ("CHECK: {{\\d\\n}}\n", "", "dn", "1\n"),
        ("CHECK: a{{[\\n]}}b\n", "", "a\\b", "a\nb"),
        ("CHECK: a{{[^x]}}b\n", "", "a b", "a\nb"),
        ("CHECK: a{{[[:space:]]}}b\n", "", "a\nb", "a_b"),
        ("CHECK: {{[]a-]+[[.comma.]]}}\n", "", "]-a,", "b,"),
        ("CHECK: {{^(ab){2,3}$}}\n", "", "x\nabab\n", "ab\nabababab\n"),
        ("CHECK: {{[[:<:]]a[[:>:]]}}\n", "", "b a.", "ba a_"),
        ("CHECK: {{([ab])\\1+}}c\n", "", "abbbc", "abc"),
        ("CHECK: <{{(a.)+\\1}}>\n", "", "<abacac>", "<abacab>"),
        ("CHECK: <{{((.)\\2)+}}>\n", "", "<aabb>", "<aab>"),
        ("CHECK: <{{(a)?b\\1}}>\n", "", "<aba>", "<b>"),
        ("CHECK: <[[V:x*]]{{(c)(a|\\1b)}}>\n", "", "<xcxb>", "<xccb>"),
        ("CHECK: a\nCHECK-SAME: {{^}}b\n", "", "ab", "a b"),
    ]);
}

#[test]
fn the_longest_match_wins_and_then_the_longest_early_part() {
    assert_verdicts(&[
        ("CHECK: {{a|ab}}\nCHECK: b\n", "", "ab b", "ab"),
        ("CHECK: [[X:a|ab]]{{b?}}\nCHECK: =[[X]];\n", "", "ab =ab;", "ab =a;"),
        ("CHECK: [[X:a|ab]]{{c|bcd}}\nCHECK: =[[X]];\n", "", "abcd =a;", "abcd =ab;"),
        ("CHECK: {{a?(ab)?}}[[X:b?]];\nCHECK: =[[X]];\n", "", "ab; =b;", "ab; =;"),
    ]);
}

#[test]
fn variables_carry_text_and_numbers() {
    assert_verdicts(&[
        ("CHECK: [[R:r[0-9]]], [[R]]\n", "", "r1, r2, r2", "r1, r2"),
        ("CHECK: [[X:.]]\nCHECK: [[X:.]]\nCHECK: [[X]]\n", "", "abb", "aba"),
        ("\nCHECK: [[@LINE]] [[@LINE-1]] [[#@LINE + 10]]\n", "", "2 1 12", "1 0 11"),
        ("CHECK: [[#%#.4X,A:]]\nCHECK: [[#A+1]]\n", "", "0x00FF 0x0100", "0x00FF 0x100"),
        ("CHECK: [[#%d,N:]]\nCHECK: [[#div(mul(N,3),2)-(1-max(N,0))]]\n", "", "-5 -8", "-5 -9"),
        (
            "CHECK: [[#N:]]\nCHECK: [[#N+1]]\n",
            "",
            "18446744073709551615 18446744073709551616",
            "18446744073709551615 0",
        ),
        ("CHECK: [[#N:]]\nCHECK-NOT: [[#N-1]]\n", "", "1", "0"),
        ("CHECK: [[#N:010+0x10+0b10]]\nCHECK: [[#N]]\n", "", "26 26", "26 22"),
        ("CHECK: <[[#0x+1]]>\n", "", "<1>", "<0>"),
    ]);
}
