package mote;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import mote.model.project.Dialect;
import mote.model.project.DialectSelector;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

/** The rules of the design that the compiler cannot hold. */
class ArchitectureTest {
    private static final JavaClasses MOTE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("mote");

    /** Their results may differ from one processor or JVM to the next. */
    private static final Set<String> INEXACT = Set.of(
            "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh", "exp", "expm1", "log",
            "log10", "log1p", "pow", "cbrt", "hypot", "fma", "random");

    @Test
    void theEngineUsesOnlyItsOwnLibraries() {
        classes()
                .that(in("engine"))
                .should()
                .onlyDependOnClassesThat(in("engine")
                        .or(JavaClass.Predicates.resideInAnyPackage(
                                "java..", "org.jspecify..", "tools.jackson..", "org.joml..")))
                .check(MOTE);
    }

    @Test
    void theRendererAndThePresetsStandOnTheEngineAlone() {
        noClasses()
                .that(in("gl-bridge"))
                .should()
                .dependOnClassesThat(in("presets").or(in("editor-app")))
                .check(MOTE);
        noClasses()
                .that(in("presets"))
                .should()
                .dependOnClassesThat(
                        in("gl-bridge").or(in("editor-app")).or(JavaClass.Predicates.resideInAPackage("org.lwjgl..")))
                .check(MOTE);
    }

    @Test
    void onlyTheApplicationKnowsAWindowToolkit() {
        noClasses()
                .that(DescribedPredicate.not(in("editor-app")))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "java.awt..", "javax.swing..")
                .check(MOTE);
    }

    /** The engine's folders read as its pipeline. */
    @Test
    void eachPartOfTheEngineUsesOnlyThoseBeforeIt() {
        assertLayers(
                "mote.spi",
                "mote.draw",
                "mote.base",
                "mote.kernel",
                "mote.model",
                "mote.module",
                "mote.simulation",
                "mote.render",
                "mote.validation",
                "mote.api");
    }

    @Test
    void theToolsStandOnEachOtherInOrder() {
        assertLayers("mote.interop", "mote.app", "mote.stage", "mote.bake", "mote.html", "mote.editor", "mote.cli");
    }

    @Test
    void eachPartOfTheEditorUsesOnlyThoseBeforeIt() {
        assertLayers(
                "mote.editor.model",
                "mote.editor.playback",
                "mote.editor.cost",
                "mote.editor.ui",
                "mote.editor.context",
                "mote.editor.panel",
                "mote.editor.action",
                "mote.editor.viewport");
        noClasses()
                .that()
                .resideInAPackage("mote.editor.*..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("mote.editor")
                .check(MOTE);
    }

    @Test
    void onlyTheEditorKnowsJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage("mote.editor..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .check(MOTE);
    }

    @Test
    void packagesFormNoCycle() {
        slices().assignedFrom(new PackageSlices()).should().beFreeOfCycles().check(MOTE);
    }

    /** All other code asks the {@code DialectRules} the question that it means. */
    @Test
    void onlyTheSelectorNamesADialect() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(Dialect.class, DialectSelector.class)
                .should()
                .accessField(Dialect.class, Dialect.MOTE.name())
                .orShould()
                .accessField(Dialect.class, Dialect.CONFETTI.name())
                .check(MOTE);
    }

    @Test
    void onlyCodeForOneDialectSelectsEmittersByDialect() {
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        "mote.model.project",
                        "mote.simulation.compile",
                        "mote.validation",
                        "mote.interop..",
                        "mote.editor.model.edit",
                        "mote.editor.action.adjust")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(DialectSelector.class)
                .check(MOTE);
    }

    @Test
    void theEngineComputesTheSameBitsEverywhere() {
        noClasses()
                .that(in("engine"))
                .should()
                .accessTargetWhere(DescribedPredicate.<JavaAccess<?>>describe(
                        "a function that varies by platform",
                        access -> (access.getTargetOwner().isEquivalentTo(Math.class)
                                        || access.getTargetOwner().getName().equals("org.joml.Math"))
                                && INEXACT.contains(access.getName())))
                .check(MOTE);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(MOTE.stream()
                        .map(JavaClass::getPackage)
                        .distinct()
                        .filter(each -> !each.isAnnotatedWith(NullMarked.class)))
                .isEmpty();
    }

    /** No package, with those beneath it, may use one that comes after it. */
    private static void assertLayers(String... packages) {
        String[] trees = Arrays.stream(packages).map(name -> name + "..").toArray(String[]::new);
        for (int layer = 0; layer + 1 < trees.length; layer++) {
            noClasses()
                    .that()
                    .resideInAPackage(trees[layer])
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(Arrays.copyOfRange(trees, layer + 1, trees.length))
                    .check(MOTE);
        }
    }

    /** One slice for each package. The API and its implementation necessarily use each other, and count as one. */
    private static final class PackageSlices implements SliceAssignment {
        @Override
        public SliceIdentifier getIdentifierOf(JavaClass type) {
            String name = type.getPackageName();
            return name.startsWith("mote.")
                    ? SliceIdentifier.of(name.equals("mote.api.internal") ? "mote.api" : name)
                    : SliceIdentifier.ignore();
        }

        @Override
        public String getDescription() {
            return "packages";
        }
    }

    private static DescribedPredicate<JavaClass> in(String module) {
        return DescribedPredicate.describe(
                "are in " + module,
                type -> type.getBaseComponentType()
                        .getSource()
                        .filter(source -> source.getUri().toString().contains("/" + module + "/target/"))
                        .isPresent());
    }

    /** It is compiled and tested against the oldest LWJGL that a game may have, and this module has the newest. */
    @Test
    void everyCallOfTheBridgeExistsInTheNewestLwjgl() {
        List<JavaAccess<?>> calls = MOTE.that(in("gl-bridge")).stream()
                .flatMap(type -> type.getAccessesFromSelf().stream())
                .filter(call -> call.getTargetOwner().getPackageName().startsWith("org.lwjgl"))
                .toList();

        assertThat(calls)
                .isNotEmpty()
                .filteredOn(call -> call.getTarget().resolveMember().isEmpty())
                .isEmpty();
    }
}
