# Puts a Rust with the WebAssembly target on the PATH. Sourced from web/.
tools=$PWD/.tools
target=wasm32-unknown-unknown

if [ ! -d "$(rustc --print target-libdir --target $target)" ]; then
  if [ ! -d "$tools/rust" ] && ! rustup target add $target; then
    micromamba create -y -q -p "$tools/rust" -c conda-forge rust=1.96 rust-std-$target=1.96
  fi
  export PATH=$tools/rust/bin:$PATH
fi
