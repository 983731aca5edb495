package mote.interop.importer.unity;

import java.io.IOException;
import java.nio.file.Path;
import mote.base.file.FileErrors;
import mote.base.json.JsonWriter;
import mote.interop.importer.build.ImportLoss.Impact;
import mote.interop.importer.build.Losses;
import mote.interop.importer.build.Meshes;
import mote.interop.importer.source.Fields;
import mote.interop.importer.source.SourceFiles;
import mote.interop.model.Rig;
import mote.model.asset.TriangleMesh;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** Reads the meshes that systems draw or spawn on, into an emitter's space. */
final class UnityMeshes {
    record Mesh(String name, TriangleMesh triangles) {}

    private UnityMeshes() {}

    static Mesh read(Fields reference, UnityAssets assets, Losses losses) {
        Mesh upright = UnityAssets.isBuiltIn(reference)
                ? builtIn(UnityObject.idIn(reference))
                : fromFile(reference, assets, losses);
        return new Mesh(upright.name(), Meshes.transformed(upright.triangles(), new Matrix4d().rotateX(Math.PI / 2)));
    }

    private static Mesh builtIn(long id) {
        return switch ((int) id) {
            case 10_206 -> new Mesh("cylinder", Meshes.cylinder(0.5, 0.5, 2));
            case 10_207 -> new Mesh("sphere", Meshes.capsule(0.5, 0));
            case 10_208 -> new Mesh("capsule", Meshes.capsule(0.5, 1));
            case 10_209 ->
                new Mesh(
                        "plane",
                        Meshes.transformed(
                                Meshes.quad(),
                                new Matrix4d().rotateX(-Math.PI / 2).scale(10)));
            case 10_210 -> new Mesh("quad", Meshes.quad());
            default -> new Mesh("cube", Meshes.cube());
        };
    }

    private static Mesh fromFile(Fields reference, UnityAssets assets, Losses losses) {
        Path file = assets.find(reference).orElse(null);
        String name = file == null ? "" : String.valueOf(file.getFileName());
        String reason = file == null ? "it is not in the project" : "Mote reads FBX, OBJ and glTF";
        if (file != null && name.matches("(?is).*\\.(fbx|obj|glb|gltf)")) {
            try {
                TriangleMesh model = assets.files().model(file);
                double scale =
                        assets.settings(file, "ModelImporter").part("meshes").number("globalScale", 1);
                // Unity mirrors a model in X, and with the mirror in Z that makes a half turn.
                Matrix4d matrix = new Matrix4d().rotateY(Math.PI).scale(scale).mul(outOfItsNode(model, name, losses));
                return new Mesh(SourceFiles.stemOf(name), Meshes.transformed(model, matrix));
            } catch (IOException e) {
                reason = FileErrors.explain(e);
            }
        }
        losses.note(
                Impact.MAJOR,
                "the mesh " + (file == null ? UnityAssets.describe(reference) : JsonWriter.quote(name))
                        + " cannot be read (" + reason + "), so a sphere stands in for it");
        return new Mesh("sphere", Meshes.capsule(0.5, 0));
    }

    /**
     * A particle takes the bare mesh, where Mote's reader has put it in its node's place. The root has only the file's
     * unit.
     */
    private static Matrix4d outOfItsNode(TriangleMesh model, String name, Losses losses) {
        if (!(model.rig() instanceof Rig rig) || !name.matches("(?is).*\\.fbx")) {
            return new Matrix4d();
        }
        int[] owners =
                rig.joints().stream().mapToInt(Rig.Joint::node).distinct().toArray();
        if (owners.length != 1) {
            losses.approximated(
                    Impact.MINOR,
                    "the mesh " + JsonWriter.quote(name),
                    "its file has several meshes or bones, and is taken whole");
            return new Matrix4d();
        }
        Matrix4d undone = new Matrix4d();
        for (Rig.Bone node = rig.nodes().get(owners[0]);
                node.parent() >= 0;
                node = rig.nodes().get(node.parent())) {
            undone.mul(new Matrix4d().set(node.rest()).invert());
        }
        Matrix4d root = new Matrix4d().set(rig.nodes().getFirst().rest());
        double unit = root.getScale(new Vector3d()).x;
        return undone.mul(root.invert()).scaleLocal(unit).isFinite() ? undone : new Matrix4d();
    }
}
