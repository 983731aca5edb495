package mote.model.project;

import static org.assertj.core.api.Assertions.assertThat;

import mote.module.catalog.ModuleCatalog;
import mote.testing.Fixtures;
import org.junit.jupiter.api.Test;

class UnusedAssetsTest {
    private final Project project = Fixtures.project("""
        {meshRendererImageIds: [2], parameters: [{type: 'Number', name: 'late', value: 1}],
         assets: {
          images: [{id: 0, path: 'used.png'}, {id: 1, path: 'disabled.png'}, {id: 2, path: 'listed.png'}],
          spriteSheetDescriptors: [{id: 0, imageId: 0}, {id: 1, imageId: 1}],
          materials: [{id: 0, enabled: false, layer: {imageId: 1}}],
          particleSpawners: [{id: 0}, {id: 1}], emissionPatterns: [{id: 0, type: 'SingleBurst'}],
          particleEmitterDescriptors: [
            {id: 0, dialect: 'mote', particleSpawnerId: 0, emissionPatternId: 0, shading: {materialId: 0},
             renderConfiguration: {renderType: 'Billboard', configurationData: {spriteSheetId: 0}},
             spawnTriggerDescriptor: {periodicEmitterSpawnContext: {emitterSpawnContext: {emitterDescriptorId: 1}}}},
            {id: 1, dialect: 'mote', particleSpawnerId: 1, emissionPatternId: 0, enabled: false,
             renderConfiguration: {renderType: 'Billboard', configurationData: {spriteSheetId: 1}}},
            {id: 2, particleSpawnerId: 1, emissionPatternId: 0}],
          particleEffectDescriptors: [{id: 0,
            emitterSpawnContexts: [{id: 0, emitterDescriptorId: 1}, {id: 1, emitterDescriptorId: 0}],
            bindings: [{property: 'emitterSpawnContexts/#0/timeRange/duration', parameter: 'late'},
                       {property: 'emitterSpawnContexts/#1/timeRange/spawnTime', parameter: 'late'}]}]}}\
        """);

    @Test
    void whatIsUnusedOrDisabledGoesWithTheReferencesToIt() {
        Project left = UnusedAssets.remove(ModuleCatalog.builtIn(), project, false);

        assertThat(left.assets().files()).map(FileRef::path).containsExactly("used.png");
        assertThat(left.meshRendererImageIds()).isEmpty();
        assertThat(left.assets().particleSpawners()).map(Asset::id).containsExactly(0);
        assertThat(left.assets().particleEmitterDescriptors()).singleElement().satisfies(emitter -> {
            assertThat(emitter.value().subEmitters()).isEmpty();
            assertThat(emitter.value().shading().materialId()).isNull();
        });
    }

    @Test
    void aBindingStaysWithItsLaunch() {
        Asset<Effect> effect = UnusedAssets.remove(ModuleCatalog.builtIn(), project, false)
                .assets()
                .particleEffectDescriptors()
                .getFirst();

        assertThat(effect.value().emitterSpawnContexts())
                .map(EmitterLaunch::emitterDescriptorId)
                .containsExactly(0);
        assertThat(effect.bindings())
                .map(ParameterBinding::property)
                .containsExactly("emitterSpawnContexts/#1/timeRange/spawnTime");
    }

    @Test
    void whatConfettiLoadsCanCountAsUsed() {
        assertThat(UnusedAssets.remove(ModuleCatalog.builtIn(), project, true)
                        .assets()
                        .files())
                .map(FileRef::path)
                .containsExactly("used.png", "listed.png");
    }

    @Test
    void aConfettiFileKeepsItsSpareModules() {
        Project spare = Fixtures.project("""
            {assets: {forceFields: [{id: 0, type: 'Attraction'}], motionBehaviors: [{id: 0, type: 'SnapTarget'}],
                      particleSpawners: [{id: 0}], emissionPatterns: [{id: 0, type: 'SingleBurst'}]}}\
            """);

        assertThat(UnusedAssets.remove(ModuleCatalog.builtIn(), spare, true)).isEqualTo(spare);
        assertThat(UnusedAssets.remove(ModuleCatalog.builtIn(), spare, false)
                        .assets()
                        .forceFields())
                .isEmpty();
    }
}
