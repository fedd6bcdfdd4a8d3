in vec3 ray;

void main()
{
    vec3 direction = normalize(ray);
    vec3 level = mat3(worldToLevel) * direction;
    float towardsSun = max(dot(direction, sun), 0.0);
    float glow = max(1.0 - (1.0 - towardsSun) * 6.0, 0.0);
    vec3 lights = sunLight * 0.2 * glow * glow * glow * glow + (sunLight + darkness * 0.7) * smoothstep(0.9997, 0.9999, towardsSun);
#ifdef STARS
    float star = step(0.9985, fract(sin(dot(floor(level * 420.0), vec3(12.99, 78.23, 37.72))) * 43758.55));
    lights += star * 0.25 * smoothstep(0.8, 1.0, darkness) * level.z;
#endif
    vec3 colour = skyColour(direction) + lights * (1.0 - clouds) * smoothstep(-0.01, 0.01, level.z);

    vec2 layer = level.xy / (max(level.z, 0.0) + 0.12);
    vec4 puffs = texture(noiseMap, layer * 0.085);
#ifdef SHADOWS
    puffs.b = texture(noiseMap, layer * 0.37).g;
#endif
    float density = puffs.r + 0.25 * (puffs.b - 0.5);
    float cloud = smoothstep(0.55, 0.74, density + 0.25 * clouds) * smoothstep(0.01, 0.16, level.z);
    vec3 lit = mix(horizon * 0.75 + sunLight * 0.36, horizon * 0.9, clouds);
    vec3 cloudColour = mix(lit, horizon * mix(0.92, 0.6, clouds), smoothstep(0.66, 0.95, density + 0.15 * clouds));
    // Thick air hides the sky as it does the ground.
    gl_FragColor = encode(mix(mix(colour, cloudColour, 0.92 * cloud), horizon, smoothstep(1200.0, 200.0, hazeDepth)));
}
