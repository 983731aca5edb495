package mote.interop.model;

import static org.lwjgl.assimp.Assimp.AI_MATKEY_BASE_COLOR;
import static org.lwjgl.assimp.Assimp.AI_MATKEY_COLOR_DIFFUSE;
import static org.lwjgl.assimp.Assimp.AI_MATKEY_COLOR_EMISSIVE;
import static org.lwjgl.assimp.Assimp.aiGetEmbeddedTexture;
import static org.lwjgl.assimp.Assimp.aiGetMaterialColor;
import static org.lwjgl.assimp.Assimp.aiGetMaterialTexture;
import static org.lwjgl.assimp.Assimp.aiGetMaterialTextureCount;
import static org.lwjgl.assimp.Assimp.aiReturn_SUCCESS;
import static org.lwjgl.assimp.Assimp.aiTextureType_DIFFUSE;
import static org.lwjgl.assimp.Assimp.aiTextureType_EMISSIVE;
import static org.lwjgl.assimp.Assimp.aiTextureType_NONE;

import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIColor4D;
import org.lwjgl.assimp.AIMaterial;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AIString;
import org.lwjgl.assimp.AITexture;
import org.lwjgl.system.MemoryStack;

/**
 * What Mote takes from a material of Assimp's: its base colour and the texture for that.
 *
 * @param uvSet which of a mesh's sets of coordinates the texture uses
 * @see ImportedModel.Part
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record AssimpMaterial(float[] color, String texture, byte @Nullable [] embedded, int uvSet) {
    static AssimpMaterial of(AIMaterial material, AIScene scene) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            AIString path = AIString.calloc(stack);
            int[] uvSet = {0};
            aiGetMaterialTexture(material, aiTextureType_DIFFUSE, 0, path, null, uvSet, null, null, null, null);
            String texture = StandardCharsets.UTF_8.decode(path.data()).toString();
            AITexture inside = texture.isEmpty() ? null : aiGetEmbeddedTexture(scene, texture);
            byte[] embedded = null;
            if (inside != null && inside.mHeight() == 0) {
                embedded = new byte[inside.mWidth()];
                inside.pcDataCompressed().get(embedded);
            }
            return new AssimpMaterial(
                    colorOf(material, !texture.isEmpty(), scene.mNumMaterials() > 1, stack),
                    texture,
                    embedded,
                    uvSet[0]);
        }
    }

    /**
     * In glTF the base colour multiplies the texture. Elsewhere a texture replaces the colour, and that of a model's
     * only material is its program's default grey, which would only dim the particles.
     */
    private static float[] colorOf(AIMaterial material, boolean isTextured, boolean isOneOfSeveral, MemoryStack stack) {
        AIColor4D base = AIColor4D.calloc(stack).set(1, 1, 1, 1);
        AIColor4D glow = AIColor4D.calloc(stack);
        boolean hasBase =
                aiGetMaterialColor(material, AI_MATKEY_BASE_COLOR, aiTextureType_NONE, 0, base) == aiReturn_SUCCESS;
        if (!hasBase && !isTextured && isOneOfSeveral) {
            aiGetMaterialColor(material, AI_MATKEY_COLOR_DIFFUSE, aiTextureType_NONE, 0, base);
        }
        if (hasBase && !isTextured && aiGetMaterialTextureCount(material, aiTextureType_EMISSIVE) == 0) {
            aiGetMaterialColor(material, AI_MATKEY_COLOR_EMISSIVE, aiTextureType_NONE, 0, glow);
        }
        return new float[] {base.r() + glow.r(), base.g() + glow.g(), base.b() + glow.b()};
    }
}
