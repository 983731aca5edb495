# Shared by the scripts that need the web player: each function builds one thing, if its sources have changed.
# Needs $root, the checkout, and scripts/setup.sh.
web=$root/players/web
wasm=$web/wasm/target/wasm/mote.wasm.gz

is_wasm_built() {
  [ -f "$wasm" ] &&
    [ -z "$(find "$root"/{pom.xml,engine/{pom.xml,src/main}} "$web"/wasm/{pom.xml,src/main} \
      -newer "$wasm" -print -quit)" ]
}

# Needs only a JDK and Maven.
need_wasm() {
  is_wasm_built && return
  mkdir -p "$root/target" "$web/wasm/target"
  exec 9>"$root/target/build.lock"
  if command -v flock >/dev/null; then flock 9; fi
  if ! is_wasm_built; then
    need_jdk
    need maven
    say "compiling the engine to WebAssembly, which takes about half a minute"
    (cd "$root" && mvn -B -q -Dmaven.test.skip -pl players/web/wasm -am process-classes) >"$web/wasm/target/build.log" 2>&1 </dev/null ||
      { cat "$web/wasm/target/build.log" >&2; fail "the build failed"; }
  fi
  exec 9>&-
}

need_node_modules() {
  need node
  [ "$web/node_modules/.package-lock.json" -nt "$web/package-lock.json" ] ||
    (cd "$web" && npm ci --ignore-scripts --loglevel=error) >&2 </dev/null || fail "npm could not install the web player's tools"
}
