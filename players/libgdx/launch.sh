# Shared by this folder's scripts: builds the player and its desktop module if the sources have changed.
# Needs $root, the checkout. Sets $java to the command that takes a main class.
. "$root/scripts/setup.sh"
desktop=$root/players/libgdx/desktop

is_built() {
  [ -f "$desktop/target/built" ] &&
    [ -z "$(find "$root"/{.,engine,players/libgdx}/pom.xml "$root"/{engine,players/libgdx}/src/main "$desktop"/{pom.xml,src/main} \
      -newer "$desktop/target/built" -print -quit)" ]
}

need_jdk
need opengl
mkdir -p "$root/target" "$desktop/target"
exec 9>"$root/target/build.lock"
if command -v flock >/dev/null; then flock 9; fi
if ! is_built; then
  need maven
  say "building the libGDX player"
  touch "$desktop/target/build.started"
  rm -rf "$desktop/target/dependency"
  (cd "$root" && mvn -B -q -Dmaven.test.skip -pl players/libgdx/desktop -am package) >"$desktop/target/build.log" 2>&1 </dev/null ||
    { cat "$desktop/target/build.log" >&2; fail "the build failed"; }
  mv "$desktop/target/build.started" "$desktop/target/built"
fi
exec 9>&-

java=("$JAVA_HOME/bin/java" --enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow
  -cp "$desktop/target/classes:$desktop/target/dependency/*")
if [ "$(uname)" = Darwin ]; then java+=(-XstartOnFirstThread); fi
