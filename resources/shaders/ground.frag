uniform float treeLine;
uniform float snowLine;
in vec3 position;
in vec3 normal;
in vec3 place;
in vec4 cover;

void main()
{
    // Each scale divides the period of the tiles' coordinates, so that no seam shows.
    vec4 broad = texture(noiseMap, place.xy / 4096.0) - 0.5;
    vec4 middle = texture(noiseMap, vec2(place.x + place.y, place.y - place.x) / 256.0) - 0.5;
    vec4 fine = texture(noiseMap, place.xy / 8.0) - 0.5;
    vec3 n = normalize(normal);
    float levelness = dot(n, up);
    float height = place.z + 260.0 * broad.g + 50.0 * middle.r;

    vec3 colour = mix(vec3(0.085, 0.165, 0.036), vec3(0.215, 0.235, 0.07), clamp(0.42 + 1.5 * broad.r + 0.7 * middle.g, 0.0, 1.0));
    vec3 heath = mix(vec3(0.135, 0.135, 0.06), vec3(0.21, 0.16, 0.095), clamp(0.5 + 2.0 * middle.g + broad.b, 0.0, 1.0));
    colour = mix(colour, heath, smoothstep(-100.0, 80.0, height - treeLine));
    // Noise gives a wood a ragged edge even where the vertices are far apart.
    float wood = smoothstep(0.38, 0.56, cover.x + (0.8 * broad.b + 0.5 * middle.r) * min(4.0 * cover.x, 1.0));
    colour = mix(colour, vec3(0.032, 0.07, 0.026) * (1.0 + 2.2 * middle.b + broad.a), 0.9 * wood);
    colour = mix(colour, vec3(0.2, 0.185, 0.09), cover.y * clamp(0.35 + 1.6 * middle.b, 0.0, 1.0));

    float bare = 0.2 * smoothstep(0.0, 600.0, height - treeLine);
    float rock = smoothstep(0.8, 0.72, levelness - bare + 0.2 * middle.r + 0.12 * middle.a + 0.04 * fine.r);
    colour = mix(colour, vec3(0.2, 0.19, 0.18) * (1.0 + 1.1 * middle.b + 0.7 * fine.g), rock);
    colour = mix(colour, vec3(0.21, 0.19, 0.155), smoothstep(0.35, 0.75, cover.z + 0.6 * fine.r));
    colour *= 1.0 + 0.7 * fine.b + 0.3 * fine.g + 0.35 * middle.a;

    float snow = smoothstep(-15.0, 15.0, height - snowLine) * smoothstep(0.7, 0.78, levelness + 0.2 * middle.g) * (1.0 - cover.z);
    colour = mix(colour, vec3(0.66, 0.68, 0.72), snow);
    gl_FragColor = encode(hazed(colour * lightOn(n, sunShare(position, n)), cover.w));
}
