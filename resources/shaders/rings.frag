in vec3 ray;

void main()
{
    vec3 direction = normalize(ray);
    float reach = -(mat3(worldToBody) * eyeOnPlanet).z / (mat3(worldToBody) * direction).z;
    vec3 point = eyeOnPlanet + reach * direction;
    float cover = min(ringAt(length(point)), 1.0);
    if (!(reach > 0.0 && cover > 0.0))
        discard;
    vec3 kept;
    vec3 added;
    crossAir(direction, reach, 3.0, 6, kept, added);
    gl_FragColor = vec4(encode(ringColour(point, sun) * kept + added).rgb, 1.0) * cover;
    gl_FragDepth = depthOf(direction * reach * planetRadius);
}
