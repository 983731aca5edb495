package mote.preset;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import mote.asset.AssetLoader;
import mote.asset.Assets;
import mote.asset.ImageCodec;
import mote.asset.Pixels;
import mote.bake.Bakery;
import mote.catalog.Catalog;
import mote.format.ProjectFormat;
import mote.format.ProjectSource;
import mote.format.UnreadableException;
import mote.particle.Crew;
import mote.preset.model.BuiltInModels;
import mote.preset.texture.BuiltInTextures;
import mote.problem.Player;
import mote.problem.Severity;
import mote.project.Asset;
import mote.project.Project;
import mote.simulation.Simulation;
import mote.swarm.Hardware;
import mote.validation.Validator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PresetsTest {
    static final ImageCodec NO_FILES = new ImageCodec() {
        @Override
        public Pixels decode(byte[] file) throws IOException {
            throw new IOException("a preset may use only what is built in");
        }

        @Override
        public byte[] encodePng(Pixels pixels) {
            throw new UnsupportedOperationException();
        }
    };

    static List<String> names() {
        return Presets.names();
    }

    @ParameterizedTest
    @MethodSource("names")
    void isFaultlessAndEveryEmitterShows(String name, @TempDir Path empty) throws UnreadableException {
        ProjectSource source = new ProjectFormat(Catalog.builtIn())
                .read(name, Presets.named(name).orElseThrow());
        Project project = source.project();
        Assets assets = new AssetLoader(NO_FILES, BuiltInTextures::named, BuiltInModels::named).load(project, empty);
        Simulation simulation = new Simulation(
                project, assets, Crew.SOLO, new Bakery(), new Hardware(true, true, Hardware.MOST_PARTICLES));
        simulation.play(0, 0);
        Set<Integer> bearing = new HashSet<>();
        for (int step = 0; step < 150; step++) {
            simulation.step();
            bearing.addAll(simulation.particlesByEmitter().keySet());
        }

        assertThat(source.problems()).isEmpty();
        assertThat(new Validator(Catalog.builtIn()).check(project, assets))
                .allMatch(problem -> problem.severity(Player.MOTE) == Severity.NONE);
        assertThat(bearing)
                .isEqualTo(Asset.byId(project.assets().particleEmitterDescriptors())
                        .keySet());
        assertThat(simulation.warnings()).isEmpty();
        assertThat(project.camera()).isNotNull();
        assertThat(project.description()).isNotBlank();
    }

    @Test
    void aNameThatIsNotListedFindsNothing() {
        assertThat(Presets.named("../preset/campfire")).isEmpty();
    }
}
