// Needs the uniforms projection, depthToClip and farDepth.
uniform sampler2D sceneDepth;

// The metres in front of the camera of what has been drawn at a pixel; a vast number where there is nothing.
float sceneDistanceAt(ivec2 pixel) {
    float depth = texelFetch(sceneDepth, pixel, 0).r;
    float z = depth * depthToClip.x + depthToClip.y;
    bool orthographic = projection[2][3] == 0.0;
    float metres = orthographic ? (projection[3][2] - z) / projection[2][2] : projection[3][2] / (z + projection[2][2]);
    return depth == farDepth ? 1e20 : metres;
}
