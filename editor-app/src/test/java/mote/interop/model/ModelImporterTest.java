package mote.interop.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.base.file.AtomicFile;
import mote.interop.image.ImageIoDecoder;
import mote.interop.image.PngWriter;
import mote.model.asset.ModelMaterial;
import mote.model.asset.RgbaImage;
import mote.model.asset.TriangleMesh;
import mote.spi.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelImporterTest {
    private static final RgbaImage RED_OVER_BLUE = new RgbaImage(1, 2, 4, new byte[] {-1, 0, 0, -1, 0, 0, -1, -1});
    private static final String ONE_NODE = "[{'mesh': 0}]";

    @TempDir
    Path folder;

    private final List<Path> dependencies = new ArrayList<>();

    @Test
    void nodesPlaceTheirMeshesAndAMirroredOneStillFacesOut() throws IOException {
        String nodes = "[{'children': [1], 'translation': [0, 5, 0]}, {'mesh': 0, 'scale': [-2, 1, 1]}]";

        TriangleMesh model = read("rock.GLB", GltfFiles.glb(GltfFiles.json(nodes, "", List.of("{}"), List.of())));

        assertThat(IntStream.range(0, 3).mapToObj(vertex -> List.of(model.get(vertex, 0), model.get(vertex, 1))))
                .containsExactly(List.of(0f, 5f), List.of(0f, 6f), List.of(-2f, 5f));
        assertThat(model.get(0, TriangleMesh.NORMAL + 2)).isEqualTo(1);
        assertThat(model.material()).isNull();
    }

    @Test
    void aGltfFindsItsBufferAndTextureAndDependsOnThem() throws IOException {
        Path buffer = Files.write(folder.resolve("rock.bin"), GltfFiles.buffer());
        Path texture = folder.resolve("My Textures/rock.png");
        AtomicFile.write(texture, PngWriter.encode(RED_OVER_BLUE));

        TriangleMesh model = read(
                "rock.gltf",
                GltfFiles.json(
                        ONE_NODE,
                        "rock.bin",
                        List.of(GltfFiles.textureMaterial(0)),
                        List.of("My%20Textures/rock.png")));

        assertThat(model.material().texture()).isEqualTo(RED_OVER_BLUE);
        assertThat(dependencies).containsExactly(buffer, texture);
    }

    @Test
    void severalMaterialsBecomeOneTextureInWhichEachStillTiles() throws IOException {
        String embedded =
                "data:image/png;base64," + Base64.getEncoder().encodeToString(PngWriter.encode(RED_OVER_BLUE));
        String green = "{'pbrMetallicRoughness': {'baseColorFactor': [0, 0.5, 0, 1]}}";

        TriangleMesh model = read(
                "two.glb",
                GltfFiles.glb(
                        GltfFiles.json(ONE_NODE, "", List.of(GltfFiles.textureMaterial(0), green), List.of(embedded))));

        assertThat(Stream.of(0.125f, 0.375f, 0.625f, 0.875f).map(along -> colorAt(model.material(), 0, along)))
                .containsExactly(new Vec3(1, 0, 0), new Vec3(0, 0, 1), new Vec3(1, 0, 0), new Vec3(0, 0, 1));
        assertThat(colorAt(model.material(), 3, 0.5f)).isEqualTo(new Vec3(0, 0.5f, 0));
        assertThat(model.get(1, TriangleMesh.UV))
                .as("its own coordinates, for an image of the artist's")
                .isEqualTo(2);
    }

    @Test
    void anObjHasItsTextureIfThatCameWithIt() throws IOException {
        String obj = "mtllib rock.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl stone\nf 1/1 2/1 3/1\n";
        assertThat(read("rock.obj", obj).material()).isNull();

        Files.writeString(folder.resolve("rock.mtl"), "newmtl stone\nKd 0.8 0.8 0.8\nmap_Kd C:\\art\\rock.png\n");
        Files.write(folder.resolve("rock.png"), PngWriter.encode(RED_OVER_BLUE));

        ModelMaterial material = read("rock.obj", obj).material();
        assertThat(material.texture()).isEqualTo(RED_OVER_BLUE);
        assertThat(material.mesh().get(0, TriangleMesh.COLOR)).isEqualTo(1);
    }

    @Test
    void anFbxInCentimetresIsInMetresAndItsConcaveFaceIsNotFilledIn() throws IOException {
        TriangleMesh model = read("arrow.fbx", """
            ; FBX 7.4.0 project file
            FBXHeaderExtension: { FBXVersion: 7400
            }
            GlobalSettings: { Properties70: { P: "UnitScaleFactor", "double", "Number", "",1
              }
            }
            Objects: {
              Geometry: 1, "Geometry::", "Mesh" {
                Vertices: *12 { a: 0,200,0, -100,0,0, 0,100,0, 100,0,0 }
                PolygonVertexIndex: *4 { a: 1,2,3,-1 }
              }
              Model: 2, "Model::Arrow", "Mesh" { Version: 232
              }
            }
            Connections: {
              C: "OO",2,0
              C: "OO",1,2
            }
            """);

        assertThat(IntStream.range(0, 6)
                        .mapToDouble(vertex -> model.get(vertex, 1))
                        .max()
                        .orElseThrow())
                .isCloseTo(2, within(1e-5));
        assertThat(IntStream.range(0, 6).mapToObj(vertex -> model.get(vertex, TriangleMesh.NORMAL + 2)))
                .allMatch(z -> z > 0.99);
    }

    @Test
    void aMissingBufferOrTextureIsNamed() throws IOException {
        assertThatThrownBy(() -> read("rock.gltf", GltfFiles.json(ONE_NODE, "gone.bin", List.of("{}"), List.of())))
                .hasMessageContaining("gone.bin");
        assertThat(read("rock.glb", GltfFiles.textured("gone.png")).material().failure())
                .contains("gone.png");
    }

    @Test
    void tooManyCopiesOfAMeshAreRefused() {
        String children = IntStream.rangeClosed(1, 1001).boxed().toList().toString();
        String nodes = "[{'children': " + children + "}" + ", {'mesh': 0}".repeat(1001) + "]";
        byte[] file = GltfFiles.glb(GltfFiles.json(nodes, "", Collections.nCopies(500, "{}"), List.of()));

        assertThatThrownBy(() -> read("crowd.glb", file)).hasMessageContaining("more than 500,000 triangles");
    }

    /** Assimp follows nodes by recursion, and runs out of stack on these. */
    @Test
    void aModelThatCrashesTheLibraryFailsOnlyItself() throws IOException {
        String chain = IntStream.rangeClosed(1, 100_000)
                .mapToObj("{'children': [%s]}"::formatted)
                .collect(Collectors.joining(", ", "[", ", {'mesh': 0}]"));
        byte[] file = GltfFiles.glb(GltfFiles.json(chain, "", List.of("{}"), List.of()));

        assertThatThrownBy(() -> read("deep.glb", file)).hasMessageContaining("reading it crashed");
        assertThat(read("fine.glb", GltfFiles.textured("gone.png")).vertexCount())
                .isEqualTo(3);
    }

    @Test
    void aCutOffModelIsCalledDamaged() {
        byte[] whole = GltfFiles.textured("rock.png");

        assertThatThrownBy(() -> read("rock.glb", Arrays.copyOf(whole, whole.length / 2)))
                .hasMessageContaining("damaged");
    }

    /** Along the edge of a triangle from its first corner to its third, a little inside it. */
    private static Vec3 colorAt(ModelMaterial material, int first, float along) {
        TriangleMesh mesh = material.mesh();
        RgbaImage texture = material.texture();
        float v = mesh.get(first, TriangleMesh.UV + 1) * (1 - along) + mesh.get(first + 2, TriangleMesh.UV + 1) * along;
        int x = (int) (mesh.get(first, TriangleMesh.UV) * texture.width() + 0.5f);
        int y = (int) ((1 - v) * texture.height());
        IntFunction<Float> channel =
                index -> texture.channel(x, y, index) / 255f * mesh.get(first, TriangleMesh.COLOR + index);
        return new Vec3(channel.apply(0), channel.apply(1), channel.apply(2));
    }

    private TriangleMesh read(String name, String text) throws IOException {
        return read(name, text.getBytes(StandardCharsets.UTF_8));
    }

    private TriangleMesh read(String name, byte[] bytes) throws IOException {
        return new ModelImporter(new ImageIoDecoder())
                .decode(bytes, Files.write(folder.resolve(name), bytes), dependencies::add);
    }
}
