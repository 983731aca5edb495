package mote.api;

import static mote.testing.TestGame.library;
import static mote.testing.TestGame.positions;
import static mote.testing.TestGame.read;
import static mote.testing.TestGame.run;
import static mote.testing.TestGame.spray;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.model.project.AssetLibrary;
import mote.spi.Vec3;
import mote.testing.Fixtures;
import mote.testing.ParticleState;
import mote.testing.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameControlTest {

    @TempDir
    Path folder;

    private EffectLibrary load(TestProject project) throws IOException, EffectException {
        return EffectLibrary.load(
                Files.writeString(folder.resolve("effect.mote"), Fixtures.FORMAT.write(project.project())));
    }

    @ParameterizedTest
    @ValueSource(strings = {"mote", "confetti"})
    void twoInstancesWithOneSeedDifferOnlyByTheirTransforms(String dialect) throws IOException, EffectException {
        ParticleSystem system = load(spray(dialect)
                        .launched("initialMotionState: {position: [1, 0, 0]}")
                        .owner())
                .newSystem();
        PlayingEffect plain = system.play("0");
        PlayingEffect moved = system.play("0");
        PlayingEffect other = system.play("0");
        plain.setSeed(7);
        moved.setSeed(7);
        other.setSeed(8);
        moved.moveTo(10, 0, 0);
        moved.turnTo(0, 0, 1, 1);
        moved.scaleTo(2);
        run(system, 20);

        assertThat(positions(system, moved))
                .hasSize(40)
                .zipSatisfy(
                        positions(system, plain),
                        (rotated, original) -> ParticleState.assertNear(
                                rotated, 10 - 2 * original.y(), 2 * original.x(), 2 * original.z(), 1e-4));
        assertThat(positions(system, other).getFirst())
                .isNotEqualTo(positions(system, plain).getFirst());
    }

    @ParameterizedTest
    @ValueSource(strings = {"mote", "confetti"})
    void oneInstanceStopsAndFinishesOnlyWhenItsTrailsHaveGone(String dialect) throws IOException, EffectException {
        ParticleSystem system = load(spray(dialect)
                        .with("trailConfiguration: {persistenceLifetime: 1}")
                        .owner())
                .newSystem();
        PlayingEffect stopped = system.play("0");
        PlayingEffect running = system.play("0");
        run(system, 10);
        stopped.stop();
        run(system, 60);

        assertThat(positions(system, stopped)).isEmpty();
        assertThat(stopped.isFinished()).isFalse();
        run(system, 40);
        assertThat(stopped.isFinished()).isTrue();
        assertThat(stopped.bounds()).isEmpty();
        assertThat(running.isFinished()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"mote", "confetti"})
    void qualityReducesSpawnsAndKeepsASingleParticle(String dialect) throws IOException, EffectException {
        ParticleSystem system = load(spray(dialect).owner()).newSystem();
        ParticleSystem single =
                load(TestProject.singleEmitter().dialect(dialect).owner()).newSystem();
        system.setQuality(0.5f);
        single.setQuality(0.1f);
        system.play("0").setQuality(0.5f);
        single.play("0");
        run(system, 20);
        run(single, 20);

        assertThat(system.particleCount()).isEqualTo(10);
        assertThat(single.particleCount()).isOne();
    }

    @Test
    void particlesHitTheGamesCollidersAndReportCollisionsAndDeaths() throws IOException, EffectException {
        ParticleSystem system = load(TestProject.singleEmitter()
                        .initial("linearVelocity", "[4, 0, 0]")
                        .initial("position", "[0, 1, 0]")
                        .initial("lifetime", "1")
                        .collider("type: 'Scenery', restitution: 0.5")
                        .owner())
                .newSystem();
        List<ParticleEvent> events = new ArrayList<>();
        system.setColliders((from, move, radius, normal) -> {
            normal[0] = -1;
            normal[1] = normal[2] = 0;
            return move[0] > 0 ? (2.1f - radius - from[0]) / move[0] : 2;
        });
        system.onCollision(events::add);
        system.onDeath(events::add);
        PlayingEffect effect = system.play("0");
        run(system, 70);

        assertThat(events)
                .hasSize(2)
                .allMatch(event ->
                        event.effect().equals(effect) && event.emitter().equals("0"));
        ParticleState.assertNear(events.getFirst().position(), 2.1, 1, 0, 1e-3);
        ParticleState.assertNear(events.getFirst().velocity(), -2, 0, 0, 1e-5);
        ParticleState.assertNear(events.getLast().position(), 2.1 - 2 * (1 - 2.1 / 4), 1, 0, 1e-3);
    }

    @Test
    void aDelayedEffectWaitsAndThenAppearsPrewarmed() throws IOException, EffectException {
        EffectLibrary library = load(
                spray("mote").launched("timeRange: {loop: true, prewarm: 2}").owner());
        ParticleSystem prompt = library.newSystem();
        ParticleSystem late = library.newSystem();
        PlayingEffect first = prompt.play("0");
        PlayingEffect delayed = late.play("0", 0.5f);
        PlayingEffect cancelled = late.play("0", 0.5f);
        run(late, 10);
        cancelled.stop();
        run(late, 20);

        assertThat(late.particleCount()).isZero();
        assertThat(cancelled.isFinished()).isTrue();
        assertThat(delayed.isFinished()).isFalse();
        run(prompt, 1);
        run(late, 1);
        assertThat(positions(late, delayed))
                .hasSize(late.particleCount())
                .isNotEmpty()
                .zipSatisfy(
                        positions(prompt, first),
                        (own, other) -> ParticleState.assertNear(own, other.x(), other.y(), other.z(), 1e-4));
    }

    @ParameterizedTest
    @ValueSource(strings = {"world", "local"})
    void readParticlesAreRotatedAndScaledWithTheirEffect(String space) throws IOException, EffectException {
        ParticleSystem system = load(TestProject.singleEmitter()
                        .with("space: '" + space + "'")
                        .initial("linearVelocity", "[1, 0, 0]")
                        .initial("scale", "[3, 3, 3]")
                        .initial("color", "[0.5, 1, 1, 1]")
                        .owner())
                .newSystem();
        PlayingEffect effect = system.play("0");
        effect.turnTo(0, 0, 1, 1);
        effect.scaleTo(2);
        run(system, 30);
        List<Float> read = new ArrayList<>();
        system.read(particles -> Stream.of(
                        particles.position().y(),
                        particles.velocity().y(),
                        particles.scale().x(),
                        particles.color().x())
                .forEach(values -> read.add(values[particles.start()])));

        assertThat(read)
                .zipSatisfy(
                        List.of(1f, 2f, 6f, 0.5f),
                        (found, wanted) -> assertThat(found).isCloseTo(wanted, within(1e-4f)));
    }

    @Test
    void localParticlesFollowAfterAStopAndStayBehindAfterARestart() throws IOException, EffectException {
        ParticleSystem system =
                load(TestProject.singleEmitter().with("space: 'Local'").owner()).newSystem();
        PlayingEffect effect = system.play("0");
        run(system, 2);
        effect.stop();
        effect.moveTo(3, 0, 0);
        run(system, 3);
        effect.restart();
        effect.moveTo(7, 0, 0);
        run(system, 3);
        List<Float> xs = new ArrayList<>();
        system.read(particles -> IntStream.range(particles.start(), particles.end())
                .forEach(i -> xs.add(particles.position().x()[i])));

        assertThat(xs).containsExactlyInAnyOrder(3f, 7f);
    }

    @ParameterizedTest
    @ValueSource(floats = {-1, Float.NaN, Float.POSITIVE_INFINITY})
    void anInvalidDelayIsRefused(float delay) throws IOException, EffectException {
        ParticleSystem system = load(TestProject.singleEmitter().owner()).newSystem();

        assertThatThrownBy(() -> system.play("0", delay)).hasMessageContaining("a delay must be 0 or more");
        assertThat(system.isFinished()).isTrue();
    }

    @Test
    void aParameterThatGivesParticlesTheirSizeAtCollidersActsAsTheFileWould() throws IOException, EffectException {
        List<List<Vec3>> outcomes = new ArrayList<>();
        for (int inFile = 0; inFile < 2; inFile++) {
            ParticleSystem system = load(TestProject.singleEmitter()
                            .burst(5000)
                            .initial("position", "[0, 1, 0]")
                            .initial("scale", "{type: 'Random', minimum: [0.2, 1, 1], maximum: [1, 1, 1]}")
                            .initial("linearVelocity", "[0, -4, 0]")
                            .visual("type: 'SizeOverLife', curve: {keys: [{time: 0, value: 1}, {time: 0.01, value:"
                                    + " 0}]}")
                            .collider("type: 'Scenery', bindings: [{property: 'particleSize', parameter: 'girth', mode:"
                                    + " 'Replace'}]")
                            .owner()
                            .root("parameters: [{type: 'Number', name: 'girth', value: " + inFile + "}]"))
                    .newSystem(2 - inFile);
            system.setParameter("girth", 1);
            PlayingEffect effect = system.play("0");
            run(system, 20);
            outcomes.add(positions(system, effect));
        }

        assertThat(outcomes.getFirst()).hasSize(5000).isEqualTo(outcomes.getLast());
    }

    @ParameterizedTest
    @ValueSource(strings = {"mote", "confetti"})
    void aReloadRestartsTheEffectsThatWereNotStoppedAndAResetEndsThem(String dialect) {
        EffectLibrary library =
                library(spray(dialect).with("trailConfiguration: {}").owner());
        ParticleSystem system = library.newSystem();
        List<PlayingEffect> effects =
                Stream.generate(() -> system.play("0")).limit(3).toList();
        run(system, 10);
        int each = system.particleCount() / 3;
        effects.get(1).stop();

        system.reload(library);
        assertThat(system.particleCount()).isZero();
        run(system, 10);
        assertThat(effects).map(PlayingEffect::isFinished).containsExactly(false, true, false);
        assertThat(system.particleCount()).isPositive().isEqualTo(2 * each);

        system.reset();
        run(system, 10);
        assertThat(effects).allMatch(PlayingEffect::isFinished);
        assertThat(system.particleCount()).isZero();
    }

    @Test
    void aReloadKeepsWhatIsLeftOfADelay() throws IOException, EffectException {
        EffectLibrary library = load(TestProject.singleEmitter().owner());
        ParticleSystem system = library.newSystem();
        system.play("0", 1);
        run(system, 30);

        system.reload(library);

        run(system, 29);
        assertThat(system.particleCount()).isZero();
        run(system, 3);
        assertThat(system.particleCount()).isOne();
    }

    @Test
    void aListenerMayResetItsSystem() throws IOException, EffectException {
        ParticleSystem system = load(spray("confetti").owner()).newSystem();
        system.onDeath(_ -> system.reset());
        PlayingEffect effect = system.play("0");
        run(system, 60);

        assertThat(effect.isFinished()).isTrue();
        assertThat(system.particleCount()).isZero();
    }

    @Test
    void aChangedFileIsPlayedUnderTheOldHandleAndABrokenOneChangesNothing() throws IOException, EffectException {
        EffectLibrary library = load(TestProject.singleEmitter().owner());
        ParticleSystem system = library.newSystem();
        PlayingEffect effect = system.play("0");
        effect.moveTo(3, 0, 0);
        run(system, 2);
        assertThat(library.reloadIfChanged()).isEmpty();

        Files.writeString(folder.resolve("effect.mote"), "{\"assets\": ");
        assertThatThrownBy(library::reloadIfChanged)
                .isInstanceOf(EffectException.class)
                .hasMessageContaining("effect.mote:1:");
        load(TestProject.singleEmitter().burst(20).owner());
        system.reload(library.reloadIfChanged().orElseThrow());
        run(system, 2);

        assertThat(positions(system, effect)).hasSize(20).containsOnly(new Vec3(3, 0, 0));
    }

    @Test
    void aResourceOfAJarIsLoadedWithItsModel() throws IOException, EffectException {
        TestProject project = TestProject.singleEmitter()
                .shape("type: 'MeshSurface', modelId: 0")
                .owner()
                .asset(AssetLibrary.MODELS, "path: 'shapes/wall.obj'")
                .root("parameters: [{type: 'Number', name: 'heat', value: 2}]");
        Path jar = folder.resolve("my game.jar");
        try (FileSystem zip = FileSystems.newFileSystem(jar, Map.of("create", "true"))) {
            Files.writeString(
                    Files.createDirectories(zip.getPath("fx/shapes")).resolve("wall.obj"),
                    "v 5 0 0\nv 5 1 0\nv 5 0 1\nf 1 2 3\n");
            Files.writeString(zip.getPath("fx/effect.json"), Fixtures.FORMAT.write(project.project()));
        }
        try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, null)) {
            EffectLibrary library = EffectLibrary.load(loader.getResource("fx/effect.json"));
            ParticleSystem system = library.newSystem(2);
            PlayingEffect effect = system.play("0");
            run(system, 1);

            assertThat(positions(system, effect).getFirst().x()).isCloseTo(5, within(1e-5f));
            assertThat(library.parameters()).containsExactly(Map.entry("heat", List.of(2f)));
            assertThat(library.reloadIfChanged()).isEmpty();
        }
    }

    @Test
    void wrongArgumentsAreNamed() throws IOException, EffectException {
        PlayingEffect effect =
                load(TestProject.singleEmitter().owner()).newSystem().play("0");

        assertThatThrownBy(() -> effect.scaleTo(0)).hasMessage("an effect's size must be above 0 (found 0)");
        assertThatThrownBy(() -> effect.turnTo(0, 0, 0, 0)).hasMessageContaining("quaternion");
        assertThatThrownBy(() -> effect.setQuality(Float.NaN)).hasMessageContaining("from 0 to 1");
        assertThatThrownBy(() ->
                        EffectLibrary.load(URI.create("mailto:effect.json").toURL()))
                .hasMessageContaining("only a local file");
    }
}
