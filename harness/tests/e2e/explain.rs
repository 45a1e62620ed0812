use serde_json::{Value, json};

use crate::support::{Sandbox, assert_contains};

fn explain(args: &[&str]) -> Value {
    let run = Sandbox::new().run(&[&["explain", "--json"], args].concat());
    assert_eq!(run.code, 0, "{run:#?}");
    serde_json::from_str(&run.stdout).unwrap()
}

#[test]
fn a_bare_mnemonic_has_its_gpus_forms_operands_and_opcodes() {
    let groups = &explain(&["--gpu", "gfx900,gfx906,gfx1030", "v_fma_f32"])["groups"];
    assert_eq!(groups[0]["gpus"], json!(["gfx900", "gfx906"]));
    let [old, new] = [0, 1].map(|group| &groups[group]["forms"][0]);
    assert_eq!([&old["opcodes"], &new["opcodes"]], [&json!([0x1cb]), &json!([0x14b])]);
    let takes_literal =
        |form: &Value| form["operands"][1]["takes"].as_array().unwrap().contains(&json!("literal"));
    assert_eq!([old, new].map(takes_literal), [false, true]);
}

#[test]
fn several_gpus_show_how_they_differ() {
    let run = Sandbox::new().run(&["explain", "--gpu", "gfx900,gfx1100", "s_endpgm"]);
    assert_contains(&run.stdout, "gfx1100:\nUnlike gfx900: op is 0x30, not 0x1\n");
    let groups = &explain(&["--gpu", "gfx900,gfx1030", "s_clause 1"])["groups"];
    assert_eq!(groups[0]["instructions"][0]["bytes"], json!([1, 0, 0xa1, 0xbf]));
    assert_contains(groups[1]["error"].as_str().unwrap(), "not supported");
}

#[test]
fn a_mnemonic_of_other_gpus_names_them() {
    let run = Sandbox::new().run(&["explain", "--gpu", "gfx900", "s_clause"]);
    assert_eq!(run.code, 2);
    assert_contains(&run.stderr, "`s_clause` is on gfx1010");
}
