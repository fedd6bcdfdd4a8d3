in vec3 ray;

void main()
{
    vec3 direction = normalize(ray);
    vec3 level = mat3(worldToLevel) * direction;
    float towardsSun = max(dot(direction, sun), 0.0);
    vec3 colour = skyColour(direction) + sunLight * (0.2 * pow(towardsSun, 24.0) + smoothstep(0.9997, 0.9999, towardsSun));

    vec2 layer = level.xy / (max(level.z, 0.0) + 0.12);
    float density = texture(noiseMap, layer * 0.085).r + 0.3 * (texture(noiseMap, layer * 0.37).g - 0.5);
    float cloud = smoothstep(0.55, 0.74, density) * smoothstep(0.01, 0.16, level.z);
    vec3 cloudColour = mix(vec3(1.05, 1.03, 1.0), vec3(0.62, 0.67, 0.76), smoothstep(0.66, 0.95, density));
    gl_FragColor = encode(mix(colour, cloudColour, 0.92 * cloud));
}
