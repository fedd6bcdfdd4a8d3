// One thin shell, seen from above or from below.
in vec3 ray;

void main()
{
    vec3 direction = normalize(ray);
    float nearest = -dot(eyeOnPlanet, direction);
    float miss = length(eyeOnPlanet + nearest * direction);
    float chord = sqrt(max((cloudRadius - miss) * (cloudRadius + miss), 0.0));
    bool isBelow = length(eyeOnPlanet) < cloudRadius;
    float reach = isBelow ? nearest + chord : nearest - chord;
    vec3 position = direction * reach * planetRadius;
    standAt(position);
    float cloud = cloudAt(mat3(worldToBody) * up, reach);
    // Seen edge on or from within, a shell would show how thin it is.
    float cover = min(1.25 * cloud, 1.0) * smoothstep(0.0, 0.02, chord) * smoothstep(0.0, 0.15 * airHeight, reach);
    if (cover <= 0.0)
        discard;

    vec3 kept;
    vec3 added;
    crossAir(direction, reach, isBelow ? 2.2 : hazeThickness(direction, up), 3, kept, added);
    float facing = 0.25 + 0.5 * sqrt(max(dot(up, sun), 0.0));
    vec3 colour = (sunLight * facing + zenith * 0.35 + 0.002) * (isBelow ? 1.05 - 0.5 * cloud * cloud : 0.72 + 0.28 * cloud);
    gl_FragColor = vec4(encode(colour * kept + added).rgb, 1.0) * cover;
    gl_FragDepth = depthOf(position);
}
