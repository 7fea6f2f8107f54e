// A user's C++17 program: xform reads and writes the arrays of GLM and cglm where they lie.
#include <array>
#include <cstdio>

#include <cglm/cglm.h>
#include <glm/glm.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <xform/xform.h>

namespace {

template <typename Ours, typename Theirs> Ours *view(Theirs *items) {
    static_assert(sizeof(Ours) == sizeof(Theirs) && alignof(Ours) <= alignof(Theirs));
    return reinterpret_cast<Ours *>(items);
}

// Every number here is a small integer or a half, so all three libraries are exact.
bool agrees_with_glm() {
    std::array<glm::mat4, 2> a{glm::translate(glm::mat4(1), glm::vec3(1, 2, 3)), glm::mat4(2)};
    std::array<glm::mat4, 2> b{glm::scale(glm::mat4(1), glm::vec3(4, 5, 6)), a[0]};
    std::array<glm::mat4, 2> product{};
    xf_mat4_mul_batch(view<xf_mat4>(product.data()), view<xf_mat4>(a.data()), view<xf_mat4>(b.data()), a.size());

    std::array<glm::vec3, 2> points{glm::vec3(1, 1, 1), glm::vec3(-1, 0, 2)};
    xf_transform_points3(view<xf_vec3>(points.data()), view<xf_mat4>(product.data()), view<xf_vec3>(points.data()),
                         points.size());
    return product[0] == a[0] * b[0] && product[1] == a[1] * b[1] && points[0] == glm::vec3(5, 7, 9) &&
           points[1] == glm::vec3(-3, 2, 15);
}

bool agrees_with_cglm() {
    vec3 offset = {1, 2, 3};
    vec3 factors = {2, 4, 0.5F};
    mat4 m, ours, theirs;
    glm_translate_make(m, offset);
    glm_scale(m, factors);
    glm_mat4_inv(m, theirs);
    if (xf_mat4_inverse(view<xf_mat4>(&ours), view<xf_mat4>(&m)) != XF_OK) return false;
    for (int column = 0; column < 4; column++)
        if (!glm_vec4_eqv(ours[column], theirs[column])) return false;
    return true;
}

} // namespace

int main() {
    const bool with_glm = agrees_with_glm();
    const bool with_cglm = agrees_with_cglm();
    std::printf("GLM %s, cglm %s\n", with_glm ? "agrees" : "differs", with_cglm ? "agrees" : "differs");
    return with_glm && with_cglm ? 0 : 1;
}
