//! The C signature that a Rust signature stands for.
//!
//! | Parameter | In C |
//! |---|---|
//! | `Square`, `Option<Square>`, `OnError`… | `mt_square`, `mt_on_error`…, checked by `FromC` |
//! | `&Board`, `&mut Board`… | a pointer to `mt_board` that must not be null |
//! | `&mt_options` | a pointer that is null for the defaults |
//! | `&str`, `Option<&str>`, `&Path`, `&[u8]` | a pointer and `len` |
//! | `String` | the same, copied first: it may be borrowed from the object that the call changes |
//! | `Vec<T>` | a pointer and `count` |
//!
//! | Result | In C |
//! |---|---|
//! | `T` | the same, made by `ToC`; zero if an argument is refused |
//! | `Result<()>` | a status and `error`, as all below have |
//! | `Result<T>`, `Result<Discardable<T>>` | `out`, which may be null for the second |
//! | `Result<String>`, `Result<Encoded>` | `buffer`, `capacity` and `written` |
//! | `Result<Vec<T>>`, or a slice, an iterator or a `SquareSet` | `items`, `capacity` and `count` |

use heck::ToSnakeCase;
use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use syn::{
    FnArg, GenericArgument, Ident, ItemFn, Pat, PatType, PathArguments, ReturnType, Type, TypeParamBound,
};

/// A type's outermost name, and the type inside it. `&Vec<T>` is `&`, and `[T]` is `[]`.
fn peel(ty: &Type) -> (String, Option<&Type>) {
    let path = match ty {
        Type::Reference(reference) => return ("&".into(), Some(&reference.elem)),
        Type::Slice(slice) => return ("[]".into(), Some(&slice.elem)),
        Type::Path(path) => &path.path,
        Type::ImplTrait(it) => match &it.bounds[0] {
            TypeParamBound::Trait(bound) => &bound.path,
            _ => panic!("an `impl` must name its trait first"),
        },
        other => return (other.to_token_stream().to_string(), None),
    };
    let inner = match &path.segments[0].arguments {
        PathArguments::AngleBracketed(arguments) => match &arguments.args[0] {
            GenericArgument::Type(inner) => Some(inner),
            GenericArgument::AssocType(item) => Some(&item.ty),
            _ => None,
        },
        _ => None,
    };
    (path.segments[0].ident.to_string(), inner)
}

/// As [`peel`], past any `&` and `Option`.
fn essence(ty: &Type) -> (String, Option<&Type>) {
    match peel(ty) {
        (name, Some(inner)) if name == "&" || name == "Option" => essence(inner),
        peeled => peeled,
    }
}

fn c_value(ty: &Type) -> TokenStream {
    match essence(ty).0 {
        name if name == "str" || name == "String" => quote!(mt_str),
        name if name.starts_with(char::is_uppercase) => {
            format_ident!("mt_{}", name.to_snake_case()).to_token_stream()
        }
        name => name.parse().expect("it came from tokens"),
    }
}

fn c_parameter(ty: &Type) -> TokenStream {
    match (ty, peel(ty)) {
        (Type::Reference(syn::TypeReference { mutability, .. }), _) => {
            let owner = c_value(ty);
            quote!(Option<&#mutability #owner>)
        }
        (_, (_, Some(inner))) if ["&", "Box"].contains(&&*peel(inner).0) => quote!(#ty),
        _ => c_value(ty),
    }
}

fn is_text(ty: &Type) -> bool {
    ["str", "String", "Path", "[]"].contains(&&*essence(ty).0)
}

/// The C parameters for one of Rust's, and the expression that makes it from them.
fn parameter(PatType { pat, ty, .. }: &PatType, has_several_texts: bool) -> (TokenStream, TokenStream) {
    let Pat::Ident(syn::PatIdent { ident: pat, .. }) = &**pat else { panic!("a parameter needs a name") };
    let name = pat.to_string();
    let c_type = c_parameter(ty);
    match peel(ty) {
        _ if is_text(ty) => {
            let len = if has_several_texts { format_ident!("{name}_len") } else { format_ident!("len") };
            let text = quote!(mt_str { data: #pat, len: #len });
            (quote!(#pat: *const c_char, #len: usize), quote!(FromC::from_c(#text, #name)?))
        }
        (outer, Some(item)) if outer == "Vec" => {
            let item = c_parameter(item);
            (quote!(#pat: *const #item, count: usize), quote!(input::list(#pat, count, #name)?))
        }
        _ if ty.to_token_stream().to_string() == "& mt_options" => {
            (quote!(#pat: #c_type), quote!(#pat.unwrap_or_else(|| mt_options::defaults())))
        }
        _ => (quote!(#pat: #c_type), quote!(FromC::from_c(#pat, #name)?)),
    }
}

/// The C parameters that take what a `Result` holds, and the place of `abi::output` that they make.
fn destination(ty: &Type, owners: &[String]) -> (TokenStream, TokenStream) {
    let (name, inner) = essence(ty);
    let value = if name == "SquareSet" { quote!(mt_square) } else { c_value(inner.unwrap_or(ty)) };
    match &*name {
        "()" => (quote!(), quote!(())),
        "Discardable" => (quote!(out: *mut #value,), quote!(output::Discardable(out))),
        "String" | "Encoded" => (
            quote!(buffer: *mut c_char, capacity: usize, written: *mut usize,),
            quote!(output::Text { buffer, capacity, written }),
        ),
        "Vec" | "[]" | "Iterator" | "SquareSet" => (
            quote!(items: *mut #value, capacity: usize, count: *mut usize,),
            quote!(output::List { items, capacity, count }),
        ),
        _ if owners.contains(&value.to_string()) => {
            (quote!(out: *mut *mut #value,), quote!(output::Owner(out)))
        }
        _ => (quote!(out: *mut #value,), quote!(output::Value(out))),
    }
}

pub fn wrap(module: &Ident, function: &ItemFn, owners: &[String]) -> TokenStream {
    let ItemFn { attrs, sig: syn::Signature { ident: name, inputs, output, .. }, .. } = function;
    let inputs =
        || inputs.iter().filter_map(|input| if let FnArg::Typed(it) = input { Some(it) } else { None });
    let has_several_texts = inputs().filter(|input| is_text(&input.ty)).count() > 1;
    let (parameters, arguments): (Vec<_>, Vec<_>) =
        inputs().map(|it| parameter(it, has_several_texts)).unzip();
    let call = quote!(crate::#module::#name(#(#arguments),*));
    let head = quote!(#(#attrs)* #[unsafe(no_mangle)] pub unsafe extern "C" fn #name);
    let ReturnType::Type(_, result) = output else {
        return quote!(#head(#(#parameters),*) { call::query(|| { #call; Ok(()) }) });
    };
    let (true, (_, Some(made))) = (peel(result).0 == "Result", peel(result)) else {
        let value = c_value(result);
        return quote!(#head(#(#parameters),*) -> #value { call::query(|| Ok(ToC::to_c(#call))) });
    };
    let (outputs, place) = destination(made, owners);
    let path = inputs().find(|input| essence(&input.ty).0 == "Path").map(|input| &input.pat);
    let path = path.map_or(quote!(None), |path| quote!(Some(mt_str { data: #path, len })));
    quote! {
        #head(#(#parameters,)* #outputs error: *mut *mut mt_error) -> mt_status {
            call::run(#place, error, #path, || #call)
        }
    }
}
