#!/usr/bin/env bash
# Films the gallery's thumbnails of the presets that are named, or of all, and redraws the manual's contact sheet from
# them.
set -eu
root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
. "$root/scripts/setup.sh"
cd "$root"
presets=presets/src/main/resources/mote/preset

need_jdk
need maven opengl imagemagick
mvn -B -q -pl editor-app -am test-compile dependency:build-classpath -Dmdep.outputFile=target/classpath
built=editor-app/target
"$JAVA_HOME/bin/java" @scripts/jvm.options -cp "$built/test-classes:$built/classes:$(<$built/classpath)" \
  mote.cli.Thumbnails "$presets" "$@"

# A thumbnail is five rows of eight frames, each 208 x 128.
set --
for name in $(./mote presets); do
  case $name in
    muzzle-flash | bullet-impact) frame=2 ;;
    fireworks | homing-missile | logo-reveal | sword-slash) frame=18 ;;
    pixel-coin) frame=0 ;;
    *) frame=12 ;;
  esac
  set -- "$@" -label "$name" "$presets/$name.jpg[208x128+$((frame % 8 * 208))+$((frame / 8 * 128))]"
done
montage -background '#19191c' -fill '#dcdde1' -pointsize 13 "$@" -tile 7x -geometry +3+3 -quality 90 docs/images/presets.jpg
