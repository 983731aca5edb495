// The frame's lights, as LightTable writes them. It needs the table, and the uniform firstLight.
vec4 lightTexel(int index) {
    return tableAt(int(firstLight) + index);
}

// Light wraps round what is translucent, and shines through it towards a camera that faces the light.
float diffuse(vec3 toLight, vec3 normal, vec3 toCamera, float translucency) {
    float behind = max(-dot(toLight, toCamera), 0.0);
    behind *= behind;
    return max(dot(normal, toLight) + translucency, 0.0) / (1.0 + translucency) + translucency * behind * behind;
}

// What a white surface shows, when a fraction of the sun reaches it. All is in the world's space.
vec3 lightOn(vec3 position, vec3 normal, vec3 toCamera, float translucency, float sunlit) {
    vec4 sun = lightTexel(0);
    vec3 sum = mix(lightTexel(3).rgb, lightTexel(2).rgb, 0.5 + 0.5 * normal.y);
    sum += sunlit * lightTexel(1).rgb * diffuse(sun.xyz, normal, toCamera, translucency);
    for (int i = 0; i < int(sun.w); i++) {
        vec4 place = lightTexel(4 + 2 * i);
        vec3 toLight = place.xyz - position;
        float squared = max(dot(toLight, toLight), 1e-8);
        float near = squared / (place.w * place.w);
        float window = max(1.0 - near * near, 0.0);
        float facing = diffuse(toLight * inversesqrt(squared), normal, toCamera, translucency);
        sum += lightTexel(5 + 2 * i).rgb * facing * window * window / (1.0 + squared);
    }
    return sum;
}
