package mote.editor.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import mote.asset.AssetLoader;
import mote.asset.Assets;
import mote.disk.InputFiles;
import mote.editor.document.Origin;
import mote.editor.sketch.Bench;
import mote.export.Shipment;
import mote.format.Defaults;
import mote.format.ProjectFormat;
import mote.format.Stash;
import mote.format.UnreadableException;
import mote.host.Host;
import mote.interop.export.Exporter;
import mote.json.Address;
import mote.json.Json;
import mote.problem.Player;
import mote.project.Asset;
import mote.project.Binding;
import mote.project.Project;
import mote.project.Trail;
import mote.schema.Records;
import mote.schema.ValueType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StashTest extends Bench {
    private static final String TRAIL = "trailConfiguration";
    private static final String TRIGGERS = "spawnTriggerDescriptor";

    private final ProjectFormat format = new ProjectFormat(document.schema());
    private final Stash stash = new Stash(document.schema());

    @Test
    void aPartComesBackWithItsBindingsAfterSavingAndReopening() throws UnreadableException {
        givenValue(EMITTER, TRAIL, "{persistenceLifetime: 1.75, blade: {tip: [0, 3, 0]}}");
        given(draft -> Following.bind(
                draft,
                part(EMITTER, TRAIL).then("persistenceLifetime"),
                Following.addParameter(draft, "wake", 2f),
                Binding.Mode.REPLACE));
        Project whole = document.project();
        switchOff(EMITTER, TRAIL + "/blade");
        switchOff(EMITTER, TRAIL);
        Project reopened = format.read("saved", format.write(document.project()).getBytes(StandardCharsets.UTF_8))
                .project();
        document.open(reopened, Assets.NONE, Origin.unsaved("saved"));
        switchOn(EMITTER, TRAIL);
        switchOn(EMITTER, TRAIL + "/blade");

        assertThat(format.write(document.project())).isEqualTo(format.write(whole));
    }

    @Test
    void neitherAPartNorWhatOnlyItUsesIsExported(@TempDir Path folder) throws IOException {
        String before = exported(folder);
        given(draft ->
                new Arrangement(draft).addChild(EMITTER, Arrangement.triggers().getFirst()));
        given(draft -> new Additions(draft).switchOn(part(EMITTER, "ribbonConfiguration")));
        switchOff(EMITTER, TRIGGERS);
        switchOff(EMITTER, "ribbonConfiguration");
        given(Draft::deleteUnused);

        assertThat(document.project().assets().particleLinkers()).hasSize(1);
        assertThat(exported(folder)).isEqualTo(before);
    }

    @Test
    void aCopyHasItsOwnStashAndADeletedEmitterLeavesNone() {
        given(draft -> new Additions(draft).switchOn(part(EMITTER, "ribbonConfiguration")));
        switchOff(EMITTER, "ribbonConfiguration");
        given(draft -> new Copying(draft.project(), draft, () -> AssetKey.effect(0)).of(List.of(Pick.of(EMITTER))));
        given(draft -> new Arrangement(draft).delete(List.of(Pick.of(EMITTER))));
        AssetKey copy = AssetKey.emitter(document.project()
                .assets()
                .particleEmitterDescriptors()
                .getFirst()
                .id());
        switchOn(copy, "ribbonConfiguration");

        assertThat(document.project().assets().particleLinkers()).map(Asset::id).containsExactly((Integer)
                valueOf(copy, "ribbonConfiguration/particleLinkerId"));
        assertThat(document.project().editor()).isEqualTo(Json.Members.EMPTY);
    }

    @ParameterizedTest
    @ValueSource(strings = {"7", "{value: 'words'}", "{value: {}, uses: ['images/99', 3]}"})
    void aDamagedEntryGivesWayToTheDefaults(String entry) {
        given(draft -> draft.set(
                Address.parse("editor"),
                new Defaults(draft.schema())
                        .parse(
                                "{stash: {'particleEmitterDescriptors/0/trailConfiguration': " + entry + "}}",
                                ValueType.Scalar.OPAQUE)));
        switchOn(EMITTER, TRAIL);

        assertThat(valueOf(EMITTER, TRAIL))
                .isEqualTo(Records.with(new Defaults(document.schema()).of(Trail.class), "maximumSegmentCount", 32));
    }

    private String exported(Path folder) throws IOException {
        Path out = folder.resolve("game.json");
        AssetLoader loader = Host.load("").newAssetLoader();
        Shipment shipment = Shipment.of(
                document.schema(), Player.MOTE, document.project(), loader.load(document.project(), folder));
        new Exporter(shipment, loader, InputFiles.NONE).export(out, "");
        return Files.readString(out);
    }

    private void switchOff(AssetKey owner, String path) {
        given(draft -> {
            draft.replace(stash.putAside(draft.project(), part(owner, path)));
            draft.tidy();
        });
    }

    private void switchOn(AssetKey owner, String path) {
        given(draft -> new Additions(draft).bringBack(part(owner, path)));
    }

    private Address part(AssetKey owner, String path) {
        return owner.addressIn(document.project()).then(Address.parse(path));
    }
}
