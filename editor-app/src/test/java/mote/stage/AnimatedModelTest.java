package mote.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import mote.app.AppServices;
import mote.base.problem.Problem;
import mote.base.problem.Severity;
import mote.base.problem.TargetRuntime;
import mote.interop.model.GltfFiles;
import mote.model.asset.LoadedAssets;
import mote.model.project.FileRef;
import mote.model.project.Project;
import mote.spi.Vec3;
import mote.testing.Fixtures;
import mote.testing.ParticleState;
import mote.validation.Validator;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnimatedModelTest {
    @TempDir
    Path folder;

    /** A bone at a height of 1 turns a quarter about Z in 2 s. Its corners follow it not at all, by half, and fully. */
    @ParameterizedTest
    @CsvSource({"LINEAR, 1, 45", "LINEAR, 2, 90", "LINEAR, 9, 90", "STEP, 1, 0", "STEP, 2, 90", "CUBICSPLINE, 1, 45"})
    void aSkinFollowsItsBonesByItsWeights(String interpolation, double time, double degrees) throws IOException {
        StageScene stage = stageOf(
                "arm.gltf", skinnedTriangle(interpolation), "animation: 'Bend', loop: false, position: [10, 0, 0]");
        stage.setTime(time);

        double sin = Math.sin(Math.toRadians(degrees));
        double cos = Math.cos(Math.toRadians(degrees));
        List<Vec3> corners = stage.characterOutline();
        ParticleState.assertNear(corners.get(0), 10, 0, 0, 1e-5);
        ParticleState.assertNear(corners.get(1), 10 + (1 + cos) / 2, 1 + sin / 2, 0, 1e-5);
        ParticleState.assertNear(corners.get(2), 10 - sin, 1 + cos, 0, 1e-5);
        assertThat(Math.toDegrees(stage.bone("Elbow").orElseThrow().rotation().angle()))
                .isCloseTo(degrees, within(0.05));
    }

    @Test
    void anFbxInCentimetresMovesItsNodesInMetresAndLoops() throws IOException {
        StageScene stage = stageOf("lift.fbx", """
                ; FBX 7.4.0 project file
                FBXHeaderExtension: { FBXVersion: 7400
                }
                GlobalSettings: { Properties70: { P: "UnitScaleFactor", "double", "Number", "",1
                } }
                Objects: {
                    Geometry: 1, "Geometry::", "Mesh" {
                        Vertices: *9 { a: 0,0,0, 100,0,0, 0,100,0 }
                        PolygonVertexIndex: *3 { a: 0,1,-3 }
                    }
                    Model: 2, "Model::Lift", "Mesh" { Version: 232
                    }
                    AnimationStack: 3, "AnimStack::Rise", "" { }
                    AnimationLayer: 4, "AnimLayer::Base", "" { }
                    AnimationCurveNode: 5, "AnimCurveNode::T", "" { }
                    AnimationCurve: 6, "AnimCurve::", "" {
                        KeyTime: *2 { a: 0,92372316000 }
                        KeyValueFloat: *2 { a: 0,400 }
                    }
                }
                Connections: {
                    C: "OO",2,0
                    C: "OO",1,2
                    C: "OO",4,3
                    C: "OO",5,4
                    C: "OP",5,2,"Lcl Translation"
                    C: "OP",6,5,"d|Y"
                }
                """, "animation: 'Rise'");
        stage.setTime(2.5);

        assertThat(stage.animationSeconds()).isCloseTo(2, within(1e-3));
        ParticleState.assertNear(stage.characterOutline().get(1), 1, 1, 0, 1e-3);
        ParticleState.assertNear(stage.bone("Lift").orElseThrow().position(), 0, 1, 0, 1e-3);
    }

    @Test
    void aMissingAnimationTextureOrBoneIsNamed() throws IOException {
        Files.write(folder.resolve("rock.glb"), GltfFiles.textured("gone.png"));
        Project project = Fixtures.project("""
                {assets: {models: [{id: 0, path: 'rock.glb'}, {id: 1, path: 'builtin:mannequin'}],
                  stageModels: [{id: 0, modelId: 0, animation: 'Roll'}, {id: 1, modelId: 1}],
                  particleEffectDescriptors: [{id: 0, socket: 'Tail'}, {id: 1, socket: 'Head'}]}}""");
        AppServices services = AppServices.load("");

        assertThat(new Validator(services.schema())
                        .check(project, services.newAssetLoader().load(project, folder)))
                .filteredOn(problem -> problem.severity(TargetRuntime.MOTE) != Severity.NONE)
                .map(Problem::message)
                .satisfiesExactly(
                        message -> assertThat(message).isEqualTo("the model has no animation \"Roll\"; it has none"),
                        message -> assertThat(message).contains("gone.png"),
                        message -> assertThat(message).isEqualTo("no model on the stage has a bone \"Tail\""));
    }

    private StageScene stageOf(String name, String text, String members) throws IOException {
        Files.writeString(folder.resolve(name), text);
        Project project = Fixtures.project("{assets: {models: [{id: 0, path: '" + name
                + "'}], stageModels: [{id: 0, modelId: 0, " + members + "}]}}");
        LoadedAssets assets = AppServices.load("").newAssetLoader().load(project, folder);
        assertThat(assets.model(new FileRef(name)).failure()).isEmpty();
        return StageScene.of(project, assets);
    }

    private static String skinnedTriangle(String interpolation) {
        boolean isCubic = interpolation.equals("CUBICSPLINE");
        float half = (float) Math.sqrt(0.5);
        ByteBuffer bytes = ByteBuffer.allocate(328).order(ByteOrder.LITTLE_ENDIAN);
        bytes.put(new byte[] {0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0})
                .asFloatBuffer()
                .put(new float[] {0, 0, 0, 1, 1, 0, 0, 2, 0})
                .put(new float[] {1, 0, 0, 0, 0.5f, 0.5f, 0, 0, 1, 0, 0, 0})
                .put(new Matrix4f().get(new float[16]))
                .put(new Matrix4f().translation(0, -1, 0).get(new float[16]))
                .put(new float[] {0, 2})
                .put(
                        isCubic
                                ? new float[] {
                                    0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, half, half, 0, 0, 0, 0
                                }
                                : new float[] {0, 0, 0, 1, 0, 0, half, half});
        return """
                {'asset': {'version': '2.0'}, 'scene': 0, 'scenes': [{'nodes': [0, 1]}],
                 'nodes': [{'mesh': 0, 'skin': 0}, {'name': 'Shoulder', 'children': [2]}, {'name': 'Elbow', 'translation': [0, 1, 0]}],
                 'meshes': [{'primitives': [{'attributes': {'JOINTS_0': 0, 'POSITION': 1, 'WEIGHTS_0': 2}}]}],
                 'skins': [{'joints': [1, 2], 'inverseBindMatrices': 3}],
                 'animations': [{'name': 'Bend', 'samplers': [{'input': 4, 'output': 5, 'interpolation': '%s'}],
                                 'channels': [{'sampler': 0, 'target': {'node': 2, 'path': 'rotation'}}]}],
                 'accessors': [{'bufferView': 0, 'componentType': 5121, 'count': 3, 'type': 'VEC4'},
                   {'bufferView': 0, 'byteOffset': 12, 'componentType': 5126, 'count': 3, 'type': 'VEC3'},
                   {'bufferView': 0, 'byteOffset': 48, 'componentType': 5126, 'count': 3, 'type': 'VEC4'},
                   {'bufferView': 0, 'byteOffset': 96, 'componentType': 5126, 'count': 2, 'type': 'MAT4'},
                   {'bufferView': 0, 'byteOffset': 224, 'componentType': 5126, 'count': 2, 'type': 'SCALAR'},
                   {'bufferView': 0, 'byteOffset': 232, 'componentType': 5126, 'count': %d, 'type': 'VEC4'}],
                 'bufferViews': [{'buffer': 0, 'byteLength': 328}],
                 'buffers': [{'byteLength': 328, 'uri': 'data:application/octet-stream;base64,%s'}]}
                """.formatted(interpolation, isCubic ? 6 : 2, Base64.getEncoder().encodeToString(bytes.array()))
                .replace('\'', '"');
    }
}
