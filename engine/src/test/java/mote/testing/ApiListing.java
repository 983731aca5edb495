package mote.testing;

import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mote.spi.Plugin;

/** Lists all that games and plug-ins can compile against. A line may be added, but never changed or removed. */
public final class ApiListing {
    private ApiListing() {}

    /** Lists packages whose sources are in the current module. */
    public static String write(String... packages) throws IOException {
        List<String> names = new ArrayList<>();
        for (String name : packages) {
            try (Stream<Path> files = Files.list(Path.of("src/main/java", name.split("\\.", -1)))) {
                files.filter(Files::isRegularFile)
                        .forEach(file -> names.add(
                                name + "." + file.getFileName().toString().replace(".java", "")));
            }
        }
        return names.stream()
                .filter(name -> !name.endsWith("package-info"))
                .sorted()
                .flatMap(name -> linesOf(Class.forName(Plugin.class.getModule(), name)))
                .map(line -> line.replaceAll("java\\.lang\\.(?=[A-Z])", ""))
                .collect(Collectors.joining("\n", "", "\n"));
    }

    private static Stream<String> linesOf(Class<?> type) {
        if (!isVisible(type.getModifiers())) {
            return Stream.empty();
        }
        String parents = Stream.concat(
                        Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                .filter(parent -> parent != Object.class)
                .map(Type::getTypeName)
                .map(name -> " : " + name)
                .collect(Collectors.joining());
        Stream<String> members = Stream.<Member[]>of(
                        type.getDeclaredFields(), type.getDeclaredConstructors(), type.getDeclaredMethods())
                .flatMap(Stream::of)
                .filter(member -> isVisible(member.getModifiers()) && !member.isSynthetic())
                .map(member -> member instanceof Executable code ? code.toGenericString() : member.toString())
                .map(line -> "    " + line.replace(type.getName() + ".", ""))
                .sorted();
        Stream<String> nested = Stream.of(type.getDeclaredClasses())
                .sorted(Comparator.comparing(Class::getName))
                .flatMap(ApiListing::linesOf);
        return Stream.concat(Stream.concat(Stream.of(type.toGenericString() + parents), members), nested);
    }

    private static boolean isVisible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }
}
