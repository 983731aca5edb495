package mote.interop.model;

import static org.lwjgl.assimp.Assimp.AI_MAX_NUMBER_OF_TEXTURECOORDS;
import static org.lwjgl.assimp.Assimp.aiApplyPostProcessing;
import static org.lwjgl.assimp.Assimp.aiImportFileEx;
import static org.lwjgl.assimp.Assimp.aiProcess_GlobalScale;
import static org.lwjgl.assimp.Assimp.aiProcess_TransformUVCoords;
import static org.lwjgl.assimp.Assimp.aiProcess_Triangulate;
import static org.lwjgl.assimp.Assimp.aiProcess_ValidateDataStructure;
import static org.lwjgl.assimp.Assimp.aiReleaseImport;

import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import mote.model.asset.TriangleMesh;
import mote.spi.Vec3;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.assimp.AIBone;
import org.lwjgl.assimp.AIColor4D;
import org.lwjgl.assimp.AIFace;
import org.lwjgl.assimp.AIMaterial;
import org.lwjgl.assimp.AIMatrix4x4;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AINode;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AIString;
import org.lwjgl.assimp.AIVector3D;
import org.lwjgl.system.MemoryUtil;

/** Flattens a scene of Assimp's into parts: every mesh where its node or its bones put it, at rest. */
final class AssimpScene {
    /** One for each mesh of each node. */
    private final List<Placement> placements = new ArrayList<>();

    private final Map<String, Matrix4f> nodesByName = new HashMap<>();
    private final AIScene scene;
    private final AssimpRig rig;

    private record Placement(AIMesh mesh, int node, Matrix4f transform) {}

    private AssimpScene(AIScene scene) {
        this.scene = scene;
        rig = new AssimpRig(scene);
        if (scene.mRootNode() != null) {
            place(scene.mRootNode(), -1, new Matrix4f());
        }
    }

    static ImportedModel read(AssimpFileSystem files, List<String> dependencies) throws IOException {
        AIScene scene = aiImportFileEx(files.modelName(), aiProcess_ValidateDataStructure, files.callbacks());
        try {
            if (scene != null) {
                // Before triangulating, which takes longer than reading.
                TriangleMesh.checkCount(new AssimpScene(scene).triangleCount());
                scene = aiApplyPostProcessing(
                        scene, aiProcess_Triangulate | aiProcess_TransformUVCoords | aiProcess_GlobalScale);
            }
            if (scene == null) {
                throw new IOException(files.failure().orElse("it is damaged, or is not what its extension says"));
            }
            AssimpScene flattened = new AssimpScene(scene);
            return new ImportedModel(flattened.parts(), flattened.rig.build(), "", dependencies);
        } finally {
            aiReleaseImport(scene);
        }
    }

    private void place(AINode node, int parentIndex, Matrix4f parent) {
        int index = rig.addNode(nameOf(node.mName()), parentIndex, matrixOf(node.mTransformation()));
        Matrix4f transform = parent.mul(matrixOf(node.mTransformation()), new Matrix4f());
        nodesByName.put(nameOf(node.mName()), transform);
        for (int i = 0; i < node.mNumMeshes(); i++) {
            int mesh = Objects.requireNonNull(node.mMeshes()).get(i);
            placements.add(new Placement(AIMesh.create(at(scene.mMeshes(), mesh)), index, transform));
        }
        for (int i = 0; i < node.mNumChildren(); i++) {
            place(AINode.create(at(node.mChildren(), i)), index, transform);
        }
    }

    private long triangleCount() {
        Map<Long, Long> counts = new HashMap<>();
        return placements.stream()
                .map(Placement::mesh)
                .mapToLong(mesh -> counts.computeIfAbsent(
                        mesh.address(),
                        _ -> mesh.mFaces().stream()
                                .mapToLong(face -> Math.max(face.mNumIndices() - 2, 0))
                                .sum()))
                .sum();
    }

    private List<ImportedModel.Part> parts() throws IOException {
        Map<Integer, AssimpMaterial> materials = new HashMap<>();
        List<ImportedModel.Part> parts = new ArrayList<>();
        for (Placement placement : placements) {
            AssimpMaterial material = materials.computeIfAbsent(
                    placement.mesh().mMaterialIndex(),
                    index -> AssimpMaterial.of(AIMaterial.create(at(scene.mMaterials(), index)), scene));
            float[] vertices = verticesOf(placement, material.uvSet());
            if (vertices.length > 0) {
                parts.add(new ImportedModel.Part(vertices, material.color(), material.texture(), material.embedded()));
            }
        }
        if (parts.isEmpty()) {
            throw new IOException("it has no faces");
        }
        return parts;
    }

    private float[] verticesOf(Placement placement, int uvSet) {
        AIMesh mesh = placement.mesh();
        Matrix4f[] transforms = transformsOf(placement);
        AIVector3D.Buffer normals = mesh.mNormals();
        AIVector3D.Buffer uvs = mesh.mTextureCoords(Math.clamp(uvSet, 0, AI_MAX_NUMBER_OF_TEXTURECOORDS - 1));
        AIColor4D.Buffer colors = mesh.mColors(0);
        FloatBuffer vertices = FloatBuffer.allocate(3 * mesh.mNumFaces() * TriangleMesh.STRIDE);
        IntBuffer order = IntBuffer.allocate(3 * mesh.mNumFaces());
        for (AIFace face : mesh.mFaces()) {
            if (face.mNumIndices() != 3) {
                continue;
            }
            int[] corners = new int[3];
            face.mIndices().get(corners);
            if (transforms[corners[0]].determinant3x3() < 0) {
                corners = new int[] {corners[0], corners[2], corners[1]};
            }
            order.put(corners);
            List<Vector3f> points = Arrays.stream(corners)
                    .mapToObj(index -> transforms[index].transformPosition(
                            vectorOf(mesh.mVertices().get(index))))
                    .toList();
            Vector3f flat = new Vector3f(points.get(1))
                    .sub(points.get(0))
                    .cross(new Vector3f(points.get(2)).sub(points.get(0)));
            for (int corner = 0; corner < 3; corner++) {
                int index = corners[corner];
                Vector3f point = points.get(corner);
                Vector3f given = normals == null
                        ? flat
                        : vectorOf(normals.get(index)).mul(transforms[index].normal(new Matrix3f()));
                Vec3 normal =
                        TriangleMesh.unitNormal(new Vec3(given.x, given.y, given.z), new Vec3(flat.x, flat.y, flat.z));
                Vector3f uv = uvs == null ? new Vector3f() : vectorOf(uvs.get(index));
                Vector3f color = colors == null
                        ? new Vector3f(1)
                        : new Vector3f(
                                colors.get(index).r(),
                                colors.get(index).g(),
                                colors.get(index).b());
                vertices.put(new float[] {
                    point.x, point.y, point.z, normal.x(), normal.y(), normal.z(), uv.x, uv.y, color.x, color.y, color.z
                });
            }
        }
        rig.addSkin(mesh, placement.node(), Arrays.copyOf(order.array(), order.position()));
        return Arrays.copyOf(vertices.array(), vertices.position());
    }

    /** For each vertex: its bones' weighted sum, or without any its node's. */
    private Matrix4f[] transformsOf(Placement placement) {
        AIMesh mesh = placement.mesh();
        Map<Integer, Matrix4f> skinned = new HashMap<>();
        for (int i = 0; i < mesh.mNumBones(); i++) {
            AIBone bone = AIBone.create(at(mesh.mBones(), i));
            Matrix4f node = nodesByName.get(nameOf(bone.mName()));
            if (node != null && bone.mNumWeights() > 0) {
                Matrix4f pose = node.mul(matrixOf(bone.mOffsetMatrix()), new Matrix4f());
                bone.mWeights().stream()
                        .filter(weight -> weight.mWeight() > 0)
                        .forEach(weight -> skinned.computeIfAbsent(weight.mVertexId(), _ -> new Matrix4f().zero())
                                .fma4x3(pose, weight.mWeight()));
            }
        }
        return IntStream.range(0, mesh.mNumVertices())
                .mapToObj(vertex -> skinned.getOrDefault(vertex, placement.transform()))
                .toArray(Matrix4f[]::new);
    }

    static long at(@Nullable PointerBuffer pointers, int index) {
        return Objects.requireNonNull(pointers).get(index);
    }

    static String nameOf(AIString name) {
        return StandardCharsets.UTF_8.decode(name.data()).toString();
    }

    static Vector3f vectorOf(AIVector3D vector) {
        return new Vector3f(vector.x(), vector.y(), vector.z());
    }

    /** Assimp stores rows, and JOML columns. */
    static Matrix4f matrixOf(AIMatrix4x4 matrix) {
        float[] rows = new float[16];
        MemoryUtil.memFloatBuffer(matrix.address(), rows.length).get(rows);
        return new Matrix4f().setTransposed(rows);
    }
}
