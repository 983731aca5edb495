package mote.editor.action.adjust;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import mote.editor.model.edit.AssetKey;
import mote.editor.ui.canvas.DocumentFixture;
import mote.model.project.AssetLibrary;
import mote.model.project.Dialect;
import mote.module.generator.Constant;
import mote.module.shape.layout.Cone;
import mote.module.shape.layout.Sphere;
import mote.module.shape.random.RandomSphere;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DialectConversionTest extends DocumentFixture {
    private static final AssetKey SPAWNER = new AssetKey(AssetLibrary.SPAWNERS, 0);
    private static final String VELOCITY = "linearVelocityAttributeGenerator";

    @BeforeEach
    void useConfettiDialect() {
        given(draft -> draft.set(EMITTER, "dialect", Dialect.CONFETTI));
        givenValue(SPAWNER, VELOCITY, "{type: 'NormalLinearVelocity', strength: 3}");
    }

    @Test
    void aBurstFromASphereKeepsItsRadiusAndItsSpeed() {
        givenValue(SPAWNER, "spawnShape", "{type: 'Sphere', radius: 2}");
        convert();

        assertThat(valueOf(SPAWNER, "spawnShape")).isInstanceOf(RandomSphere.class);
        assertThat(valueOf(SPAWNER, "spawnShape/radius")).isEqualTo(2f);
        assertThat(valueOf(SPAWNER, VELOCITY + "/speed")).isEqualTo(new Constant<>(5f));
    }

    @Test
    void aConeIsReplacedOnlyIfNothingFollowsItsNormals() {
        givenValue(SPAWNER, "spawnShape", "{type: 'Cone', radius: 2, height: 2}");
        convert();
        assertThat(valueOf(SPAWNER, "spawnShape")).isInstanceOf(Cone.class);

        document.undo();
        givenValue(SPAWNER, VELOCITY, "{type: 'Constant'}");
        convert();
        assertThat(valueOf(SPAWNER, "spawnShape/angle")).isEqualTo(45f);
    }

    @Test
    void anEmitterThatSharesThePartAndIsNotConvertedKeepsIt() {
        givenValue(SPAWNER, "spawnShape", "{type: 'Sphere'}");
        given(draft -> draft.addWithNewId(
                AssetLibrary.EMITTERS, EMITTER.in(draft.project()).orElseThrow()));
        convert();

        assertThat(valueOf(SPAWNER, "spawnShape")).isInstanceOf(Sphere.class);
        assertThat(valueOf(EMITTER, "particleSpawnerId"))
                .isEqualTo(
                        document.project().assets().particleSpawners().getLast().id())
                .isNotEqualTo(SPAWNER.id());
    }

    private void convert() {
        document.edit("Convert", draft -> new EmitterAdjuster(draft, List.of(EMITTER)).convertToMote());
    }
}
