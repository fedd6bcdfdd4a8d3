// A planet's sky: the stars and the sun, through its air.
uniform mat4 worldToSystem;
uniform float starSeed;
uniform float sunSize;
in vec3 ray;

vec3 starsAt(vec3 direction)
{
    vec3 place = direction * 110.0;
    vec3 luck = fract(sin((floor(place) + starSeed) * mat3(12.9, 78.2, 37.7, 39.3, 11.1, 83.1, 73.1, 52.2, 9.1)) * 437.585);
    float pixels = length(cross(floor(place) + 0.2 + 0.6 * luck, direction)) / 110.0 * focalLength;
    // They crowd towards the plane of the galaxy.
    float crowd = smoothstep(0.4, 0.0, abs(dot(direction, vec3(0.5, 0.3, 0.81))));
    float strength = fract(dot(luck, vec3(17.0, 31.0, 57.0)));
    strength = pow(strength, 26.0 - 19.0 * crowd) * (0.1 + 0.7 * pow(luck.y, 4.0));
    return mix(vec3(1.0, 0.8, 0.6), vec3(0.7, 0.85, 1.0), luck.x) * strength * smoothstep(1.2, 0.2, pixels) + vec3(0.0006, 0.0006, 0.0009) * crowd;
}

void main()
{
    vec3 direction = normalize(ray);
    vec3 kept;
    vec3 added;
#ifdef SHADOWS
    crossSky(direction, 12, kept, added);
#else
    crossSky(direction, 6, kept, added);
#endif
    float fromSun = length(direction - sun) / sunSize;
    vec3 glare = starLight * (30.0 * smoothstep(1.15, 0.9, fromSun) + 2.5 / (1.0 + fromSun * fromSun * fromSun));
    vec3 stars = starsAt(mat3(worldToSystem) * direction) * smoothstep(0.05, 0.002, added.r + added.b);
    gl_FragColor = encode(stars * kept + glare * pow(kept, vec3(0.22)) + added);
}
