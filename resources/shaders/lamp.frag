in vec2 corner;
in vec4 light;

void main()
{
    float distance = length(corner);
    float lens = smoothstep(1.15, 0.85, distance);
    float halo = 0.4 * pow(max(1.0 - distance / 3.0, 0.0), 2.0);
    vec3 colour = mix(light.rgb, vec3(1.0), 0.35 * smoothstep(0.7, 0.0, distance));
    gl_FragColor = vec4(colour * max(lens, halo), max(lens, halo)) * light.a;
}
