// Rain or snow, as three curtains around the eye.
uniform float seconds;
uniform float flakiness; // 0 for rain, 1 for snow.
in vec3 ray;

void main()
{
    vec2 around = vec2(atan(ray.x, ray.y) / 6.2832, atan(ray.z, length(ray.xy)) / 6.2832);
    float cover = 0.0;
    for (int curtain = 1; curtain <= 3; ++curtain) {
        vec2 place = around * vec2(1.0, mix(0.22, 1.0, flakiness)) * 70.0 * float(curtain);
        place.y += seconds * mix(9.0, 1.6, flakiness);
        place.y += fract(sin(floor(place.x) * 91.7) * 437.5) * 9.0;
        vec2 luck = fract(sin(mod(floor(place), 211.0) * mat2(127.1, 311.7, 269.5, 183.3)) * 43758.55);
        vec2 fromDrop = (fract(place) - 0.25 - 0.5 * luck) / mix(vec2(0.012 * float(curtain) + 0.008, 0.25), vec2(0.06), flakiness);
        cover += smoothstep(1.0, 0.3, length(fromDrop));
    }
    cover = min(cover, 1.0) * mix(0.3, 0.85, flakiness);
    gl_FragColor = vec4(encode(horizon * 1.5 + darkness * 0.06).rgb * cover, cover);
}
