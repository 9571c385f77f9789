fn main() {
    // For a build without maturin, on macOS.
    pyo3_build_config::add_extension_module_link_args();
}
