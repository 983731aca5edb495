package mote.gdx.example;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.VertexAttributes;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.model.MeshPart;
import com.badlogic.gdx.graphics.g3d.model.Node;
import com.badlogic.gdx.graphics.g3d.utils.ModelBuilder;
import com.badlogic.gdx.graphics.g3d.utils.shapebuilders.BoxShapeBuilder;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.IntArray;
import java.util.ArrayList;
import java.util.List;
import mote.api.PlayingEffect;
import mote.api.SurfaceMesh;

/** Boxes on nodes, which carry effects: the nodes as sockets, and the boxes as a surface. It faces along its Z axis. */
final class Robot implements Disposable {
    private static final int FLOATS_PER_VERTEX = 6;

    final ModelInstance instance;

    private final Matrix4 matrix = new Matrix4();

    /** Each vertex, and the node that it is on. */
    private final List<Vector3> points = new ArrayList<>();

    private final List<Node> owners = new ArrayList<>();
    private final SurfaceMesh surface;

    /** From 1 at a throw down to 0. */
    private float swing;

    Robot() {
        ModelBuilder builder = new ModelBuilder();
        builder.begin();
        addBox(builder, "Body", 0, 0.8f, 0, new Vector3(0.54f, 0.7f, 0.34f), 0.37f);
        addBox(builder, "Head", 0, 1.55f, 0, new Vector3(0.38f, 0.3f, 0.34f), 0.15f);
        addBox(builder, "LeftLeg", 0.14f, 0.8f, 0, new Vector3(0.18f, 0.8f, 0.2f), -0.4f);
        addBox(builder, "RightLeg", -0.14f, 0.8f, 0, new Vector3(0.18f, 0.8f, 0.2f), -0.4f);
        addBox(builder, "LeftArm", 0.36f, 1.42f, 0, new Vector3(0.13f, 0.68f, 0.13f), -0.3f);
        Node hand = new Node();
        hand.id = "RightHand";
        hand.translation.y = -0.7f;
        addBox(builder, "RightArm", -0.36f, 1.42f, 0, new Vector3(0.13f, 0.68f, 0.13f), -0.3f)
                .addChild(hand);
        instance = new ModelInstance(builder.end());

        IntArray triangles = new IntArray();
        for (Node node : instance.nodes) {
            addTriangles(node, triangles);
        }
        surface = SurfaceMesh.of(triangles.toArray(), (vertex, out) -> {
            Vector3 point = points.get(vertex)
                    .cpy()
                    .mul(owners.get(vertex).globalTransform)
                    .mul(instance.transform);
            out[0] = point.x;
            out[1] = point.y;
            out[2] = point.z;
        });
    }

    /** Call it in each frame, after {@link #update}. */
    void carry(PlayingEffect effect) {
        effect.setTransform(instance.transform.val);
        effect.setSurface(surface);
        for (String socket : effect.sockets()) {
            effect.setSocket(socket, placeOf(socket).val);
        }
    }

    Vector3 hand() {
        return placeOf("RightHand").getTranslation(new Vector3());
    }

    void startThrow() {
        swing = 1;
    }

    /** Walks round a small circle. */
    void update(float seconds, float time) {
        swing = Math.max(swing - 1.2f * seconds, 0);
        float stride = MathUtils.sin(5 * time);
        instance.transform
                .setToTranslation(1.5f, 0, 1.5f)
                .rotateRad(Vector3.Y, 0.7f * time)
                .translate(-1.3f, 0, 0);
        pitch("LeftLeg", 0.4f * stride);
        pitch("RightLeg", -0.4f * stride);
        pitch("LeftArm", -0.3f * stride);
        pitch("RightArm", 0.3f * stride - 2.4f * MathUtils.sin(MathUtils.PI * swing));
        instance.calculateTransforms();
    }

    @Override
    public void dispose() {
        instance.model.dispose();
    }

    private Matrix4 placeOf(String node) {
        return matrix.set(instance.transform).mul(instance.getNode(node).globalTransform);
    }

    private void pitch(String node, float radians) {
        instance.getNode(node).rotation.setFromAxisRad(Vector3.X, radians);
    }

    private void addTriangles(Node node, IntArray triangles) {
        MeshPart part = node.parts.first().meshPart;
        short[] indices = new short[part.size];
        part.mesh.getIndices(part.offset, part.size, indices, 0);
        float[] position = new float[3];
        for (short index : indices) {
            triangles.add(points.size());
            points.add(new Vector3(part.mesh.getVertices(index * FLOATS_PER_VERTEX, 3, position)));
            owners.add(node);
        }
    }

    private static Node addBox(
            ModelBuilder builder, String name, float x, float y, float z, Vector3 size, float middle) {
        Node node = builder.node();
        node.id = name;
        node.translation.set(x, y, z);
        BoxShapeBuilder.build(
                builder.part(
                        name,
                        GL20.GL_TRIANGLES,
                        VertexAttributes.Usage.Position | VertexAttributes.Usage.Normal,
                        new Material(ColorAttribute.createDiffuse(Color.valueOf("b8c8dc")))),
                0,
                middle,
                0,
                size.x,
                size.y,
                size.z);
        return node;
    }
}
