# Shared by the project's scripts: finds a JDK and installs what the system lacks.
# Needs $root, the checkout. Written for bash 3.2, which is what macOS has.

say() { printf 'mote: %s\n' "$*" >&2; }
fail() { say "$@"; exit 1; }

is_debian() { [ -f /etc/debian_version ] && command -v apt-get >/dev/null; }

# Reads the release file, because starting java to ask costs a tenth of a second a candidate.
is_jdk_25() {
  { [ -x "$1/bin/javac" ] || [ -x "$1/bin/javac.exe" ]; } && grep -qs '^JAVA_VERSION="25[."]' "$1/release"
}

find_jdk() {
  local candidate on_path
  on_path=$(command -v javac) && on_path=$(readlink -f "$on_path") || on_path=
  for candidate in "${JAVA_HOME:-}" "${on_path%/bin/javac}" \
    /usr/lib/jvm/* /usr/java/* /opt/java/* \
    /Library/Java/JavaVirtualMachines/*/Contents/Home "${HOME:-}"/Library/Java/JavaVirtualMachines/*/Contents/Home \
    /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    "${SDKMAN_DIR:-${HOME:-}/.sdkman}"/candidates/java/* "${HOME:-}"/.jdks/*; do
    if [ -n "$candidate" ] && is_jdk_25 "$candidate"; then
      export JAVA_HOME=$candidate
      return 0
    fi
  done
  return 1
}

need_jdk() {
  find_jdk && return
  if is_debian && apt-cache show openjdk-25-jdk >/dev/null 2>&1; then
    install_debian openjdk-25-jdk
    find_jdk && return
  fi
  fail "found no JDK 25. Install one (with SDKMAN: sdk install java 25-tem), or point JAVA_HOME at it."
}

install_debian() {
  local as_root=
  if [ "$(id -u)" != 0 ]; then
    command -v sudo >/dev/null || fail "packages are missing. As root, run: apt-get install $*"
    as_root=sudo
  fi
  say "installing missing system packages: $*"
  { $as_root apt-get update -qq &&
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"; } >&2 </dev/null ||
    fail "could not install them. Run: sudo apt-get install $*"
}

# Whether the system has something; the packages below supply it.
has() {
  case $1 in
    maven) command -v mvn ;;
    opengl) has_library libEGL.so.1 && has_library libGL.so.1 && has_library 'libEGL_*.so.0' ;;
    desktop) has_library libgtk-3.so.0 && has_library libXtst.so.6 && [ -d /usr/share/fonts ] ;;
    xvfb) command -v xvfb-run && command -v xauth ;;
    node) command -v node && command -v npm ;;
    chromium) [ -n "${CHROMIUM:-}" ] || command -v chromium ;;
    imagemagick) command -v montage ;;
    deb) command -v dpkg-deb && command -v fakeroot && command -v objcopy ;;
  esac >/dev/null
}

has_library() {
  local folder
  [ "$(uname)" = Linux ] || return 0
  for folder in /usr/lib/*-linux-gnu /usr/lib64 /usr/lib /usr/local/lib; do
    compgen -G "$folder/$1" && return 0
  done
  return 1
}

packages() {
  case $1:$2 in
    *:maven) echo maven ;;
    apt-get:opengl) echo libegl1 libegl-mesa0 libgl1 libgl1-mesa-dri ;;
    apt-get:desktop) echo libgtk-3-0 libxtst6 fonts-dejavu-core ;;
    apt-get:xvfb) echo xvfb xauth ;;
    brew:node) echo node ;;
    *:node) echo nodejs npm ;;
    *:deb) echo dpkg fakeroot binutils ;;
    dnf:opengl) echo mesa-libEGL mesa-libGL mesa-dri-drivers ;;
    dnf:desktop) echo gtk3 libXtst dejavu-sans-fonts ;;
    dnf:xvfb) echo xorg-x11-server-Xvfb xorg-x11-xauth ;;
    pacman:opengl) echo mesa libglvnd ;;
    pacman:desktop) echo gtk3 libxtst ttf-dejavu ;;
    pacman:xvfb) echo xorg-server-xvfb xorg-xauth ;;
    *) echo "$2" ;;
  esac
}

# need maven|opengl|desktop|xvfb|node|chromium|imagemagick|deb...: installs on Debian; elsewhere prints the line to run and returns 1.
need() {
  local manager=unknown candidate want missing=
  for candidate in brew pacman dnf apt-get; do
    if command -v $candidate >/dev/null; then manager=$candidate; fi
  done
  for want in "$@"; do
    has "$want" || missing="$missing $(packages $manager "$want")"
  done
  [ -n "$missing" ] || return 0
  case $manager in
    apt-get) install_debian $missing; return ;;
    dnf) say "packages are missing. Run: sudo dnf install$missing" ;;
    pacman) say "packages are missing. Run: sudo pacman -S$missing" ;;
    brew) say "packages are missing. Run: brew install$missing" ;;
    *) say "install these with your package manager:$missing" ;;
  esac
  return 1
}

# JavaFX speaks only X11, so under Wayland it needs XWayland, which sets DISPLAY.
has_display() { [ "$(uname)" != Linux ] || [ -n "${DISPLAY:-}" ]; }

# Without these, Maven's own libraries warn at every start on Java 25.
export MAVEN_OPTS="--sun-misc-unsafe-memory-access=allow --enable-native-access=ALL-UNNAMED ${MAVEN_OPTS:-}"
