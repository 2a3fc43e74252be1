# Puts a Rust with the WebAssembly target, and wasm-bindgen, on the PATH. Sourced from web/.
tools=$PWD/.tools
target=wasm32-unknown-unknown
bindgen=$(sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' Cargo.toml)
export PATH=$tools/bin:$PATH

if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $bindgen" ]; then
  # From the folder above, where cargo does not build for the browser.
  (cd .. && cargo install wasm-bindgen-cli --version "$bindgen" --bin wasm-bindgen --debug --root "$tools")
fi
if [ ! -d "$(rustc --print target-libdir --target $target)" ]; then
  if [ ! -d "$tools/rust" ] && ! rustup target add $target; then
    micromamba create -y -q -p "$tools/rust" -c conda-forge rust=1.96 rust-std-$target=1.96
  fi
  export PATH=$tools/rust/bin:$PATH
fi
