//! Gives each `pub fn` of the modules that `src/lib.rs` lists an `extern "C"` wrapper.
//!
//! It writes `exports.rs`, which the library includes, and `declarations.rs`, which cbindgen reads.

mod wrapper;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use quote::quote;
use syn::{Ident, Item, Visibility};

fn items(module: &str) -> Result<Vec<Item>, Box<dyn Error>> {
    let path = format!("src/{module}.rs");
    let file = syn::parse_file(&fs::read_to_string(&path)?).map_err(|error| format!("{path}: {error}"))?;
    Ok(file.items)
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=src");
    let mut modules: Vec<(Ident, Vec<Item>)> = Vec::new();
    for item in items("lib")? {
        if let Item::Mod(syn::ItemMod { vis: Visibility::Public(_), ident, .. }) = item {
            modules.push((ident.clone(), items(&ident.to_string())?));
        }
    }
    let all = || modules.iter().flat_map(|(module, items)| items.iter().map(move |item| (module, item)));
    // A struct that C cannot see into is an owner.
    let owners = all().filter_map(|(_, item)| match item {
        Item::Struct(it) if !it.attrs.iter().any(|attr| attr.path().is_ident("repr")) => Some(&it.ident),
        _ => None,
    });
    let owners: Vec<String> = owners.map(Ident::to_string).collect();
    let wrappers = all().filter_map(|(module, item)| match item {
        Item::Fn(it) if matches!(it.vis, Visibility::Public(_)) => Some(wrapper::wrap(module, it, &owners)),
        _ => None,
    });
    let names = modules.iter().map(|(module, _)| module);
    let exports = quote!(#(use crate::#names::*;)* #(#wrappers)*);
    let types = all().map(|(_, item)| item).filter(|item| !matches!(item, Item::Fn(_)));

    let folder = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(folder.join("exports.rs"), exports.to_string())?;
    Ok(fs::write(folder.join("declarations.rs"), quote!(#(#types)* #exports).to_string())?)
}
