package mote.editor.model.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import mote.app.AppServices;
import mote.base.file.InputFiles;
import mote.base.json.JsonPath;
import mote.base.problem.TargetRuntime;
import mote.editor.model.document.DocumentLocation;
import mote.editor.ui.canvas.DocumentFixture;
import mote.interop.export.Exporter;
import mote.interop.export.PreparedExport;
import mote.model.asset.AssetLoader;
import mote.model.asset.LoadedAssets;
import mote.model.format.ProjectFormat;
import mote.model.format.UnreadableProjectException;
import mote.model.project.Asset;
import mote.model.project.ParameterBinding;
import mote.model.project.Project;
import mote.model.project.SubEmitterTriggers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DisabledPartsTest extends DocumentFixture {
    private static final String TRAIL = "trailConfiguration";
    private static final String TRIGGERS = "spawnTriggerDescriptor";

    private final ProjectFormat format = new ProjectFormat(document.schema());

    @Test
    void aPartComesBackWithItsBindingsAfterSavingAndReopening() throws UnreadableProjectException {
        givenValue(EMITTER, TRAIL, "{persistenceLifetime: 1.75, blade: {tip: [0, 3, 0]}}");
        given(draft -> BindingEdits.bind(
                draft,
                part(EMITTER, TRAIL).then("persistenceLifetime"),
                BindingEdits.addParameter(draft, "wake", 2f),
                ParameterBinding.Mode.REPLACE));
        Project whole = document.project();
        disable(EMITTER, TRAIL + "/blade");
        disable(EMITTER, TRAIL);
        Project reopened = format.read("saved", format.write(document.project()).getBytes(StandardCharsets.UTF_8))
                .project();
        document.open(reopened, LoadedAssets.NONE, DocumentLocation.unsaved("saved"));
        enable(EMITTER, TRAIL);
        enable(EMITTER, TRAIL + "/blade");

        assertThat(format.write(document.project())).isEqualTo(format.write(whole));
    }

    @Test
    void neitherAPartNorWhatOnlyItUsesIsExported(@TempDir Path folder) throws IOException {
        String before = exported(folder);
        given(draft -> new HierarchyEdits(draft)
                .addSubEmitter(EMITTER, HierarchyEdits.triggers().getFirst()));
        given(draft -> new AssetCreator(draft).enableWithDefault(part(EMITTER, "ribbonConfiguration")));
        given(draft -> BindingEdits.bind(
                draft,
                part(EMITTER, "ribbonConfiguration/pathConfiguration/colorGradient/0"),
                "glow",
                ParameterBinding.Mode.MULTIPLY));
        disable(EMITTER, TRIGGERS);
        disable(EMITTER, "ribbonConfiguration");
        given(ProjectDraft::deleteUnused);

        assertThat(document.project().assets().particleLinkers()).hasSize(1);
        assertThat(exported(folder)).isEqualTo(before);
    }

    @Test
    void aCopyHasItsOwnDisabledPartsAndTheirAssets() {
        given(draft -> new AssetCreator(draft).enableWithDefault(part(EMITTER, "ribbonConfiguration")));
        disable(EMITTER, "ribbonConfiguration");
        given(draft -> new HierarchyCopier(draft.project(), draft, () -> AssetKey.effect(0))
                .copy(List.of(SelectedItem.of(EMITTER))));
        given(draft -> new HierarchyEdits(draft).delete(List.of(SelectedItem.of(EMITTER))));
        AssetKey copy = AssetKey.emitter(document.project()
                .assets()
                .particleEmitterDescriptors()
                .getFirst()
                .id());
        enable(copy, "ribbonConfiguration");

        assertThat(document.project().assets().particleLinkers()).map(Asset::id).containsExactly((Integer)
                valueOf(copy, "ribbonConfiguration/particleLinkerId"));
    }

    @Test
    void aDisabledTriggerLetsGoOfADeletedEmitter() {
        given(draft -> new HierarchyEdits(draft)
                .addSubEmitter(EMITTER, HierarchyEdits.triggers().getFirst()));
        AssetKey child = AssetKey.emitter(
                (Integer) valueOf(EMITTER, TRIGGERS + "/spawnEmitterSpawnContext/emitterDescriptorId"));
        disable(EMITTER, TRIGGERS);

        given(draft -> new HierarchyEdits(draft).delete(List.of(SelectedItem.of(child))));
        enable(EMITTER, TRIGGERS);

        assertThat(((SubEmitterTriggers) valueOf(EMITTER, TRIGGERS)).launches()).isEmpty();
    }

    private String exported(Path folder) throws IOException {
        Path out = folder.resolve("game.json");
        AssetLoader loader = AppServices.load("").newAssetLoader();
        PreparedExport export = PreparedExport.of(
                document.schema(), TargetRuntime.MOTE, document.project(), loader.load(document.project(), folder));
        new Exporter(export, loader, InputFiles.NONE).export(out, "");
        return Files.readString(out);
    }

    private void disable(AssetKey owner, String path) {
        given(draft -> {
            new AssetCreator(draft).setEnabled(part(owner, path), false);
            draft.deleteOrphans();
        });
    }

    private void enable(AssetKey owner, String path) {
        given(draft -> new AssetCreator(draft).setEnabled(part(owner, path), true));
    }

    private JsonPath part(AssetKey owner, String path) {
        return owner.addressIn(document.project()).then(JsonPath.parse(path));
    }
}
