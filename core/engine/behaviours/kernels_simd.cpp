// Generated from resources/behaviours. To renew it, run kernels_test with CHASELAB_UPDATE_KERNELS=1.
// g is a value of the whole group, c a column, and v a vector of chasers' values.
// clang-format off
#include "behaviours/kernels.h"

#define HWY_TARGET_INCLUDE "behaviours/kernels_simd.cpp"
#include "lang/operations_simd.h"

HWY_BEFORE_NAMESPACE();
namespace chaselab::internal::HWY_NAMESPACE {

using lang::Columns;

void kernel_simple(const lang::FlatProgram& /*program*/, const float* once, const Columns& columns, InstructionSet /*instructions*/) {
    const std::size_t count = columns.count;
    const float g0 = once[0];
    const float g2 = once[2];
    const float g4 = once[4];
    const float g5 = once[5];
    const float g6 = once[6];
    const float g7 = once[7];
    const float g9 = once[9];
    const float g10 = once[10];
    const float g11 = once[11];
    const float g12 = once[12];
    const float g13 = once[13];
    const float g15 = once[15];
    alignas(64) float kept[6][mostLanes];
    const float* c0 = columns.inputs[29];
    float* c1 = kept[0];
    const float* c3 = columns.inputs[30];
    float* c4 = kept[1];
    float* c10 = kept[2];
    float* c11 = kept[3];
    float* c12 = kept[4];
    float* c19 = kept[5];
    float* c20 = kept[0];
    float* c27 = kept[2];
    float* c30 = kept[1];
    const float* c35 = columns.inputs[33];
    float* c38 = columns.outputs[0];
    const float* c39 = columns.inputs[34];
    float* c41 = columns.outputs[1];
    float* c42 = columns.outputs[2];
    float* c43 = columns.outputs[3];
    float* c45 = columns.outputs[4];
    float* c46 = columns.outputs[5];
    for (std::size_t i = 0; i < count; i += width) {
        const Floats v0 = load(c0 + i);
        const auto v1 = apply<Op::Subtract>(Floats(g5), v0);
        store(c1 + i, v1);
        const auto v2 = apply<Op::Abs>(v1);
        const Floats v3 = load(c3 + i);
        const auto v4 = apply<Op::Subtract>(Floats(g6), v3);
        store(c4 + i, v4);
        const auto v5 = apply<Op::Abs>(v4);
        const auto v6 = apply<Op::Min>(v2, v5);
        const auto v7 = apply<Op::Equal>(v6, Floats(g0));
        const auto v8 = apply<Op::And>(Floats(g2), v7);
        const auto v9 = apply<Op::Not>(v8);
        const auto v10 = apply<Op::And>(Floats(g4), v9);
        store(c10 + i, v10);
        simd::expectNextBlock(c0 + i);
    }
    for (std::size_t i = 0; i < count; i += width) {
        const Floats v10 = load(c10 + i);
        const auto v11 = apply<Op::Select>(v10, Floats(g9), Floats(g7));
        store(c11 + i, v11);
        const auto v12 = apply<Op::Negate>(v11);
        store(c12 + i, v12);
        const Floats v1 = load(c1 + i);
        const auto v13 = apply<Op::Multiply>(v1, Floats(g10));
        const auto v14 = apply<Op::Max>(v12, v13);
        const auto v15 = apply<Op::Min>(v11, v14);
        const auto v16 = apply<Op::Less>(Floats(g0), v1);
        const auto v17 = apply<Op::Select>(v16, v11, v12);
        const auto v18 = apply<Op::Select>(Floats(g2), v15, v17);
        const auto v19 = apply<Op::Divide>(v18, Floats(g10));
        store(c19 + i, v19);
        simd::expectNextBlock(c3 + i);
    }
    for (std::size_t i = 0; i < count; i += width) {
        const Floats v19 = load(c19 + i);
        const auto v20 = apply<Op::Multiply>(v19, v19);
        store(c20 + i, v20);
        const Floats v4 = load(c4 + i);
        const auto v21 = apply<Op::Multiply>(v4, Floats(g10));
        const Floats v12 = load(c12 + i);
        const auto v22 = apply<Op::Max>(v12, v21);
        const Floats v11 = load(c11 + i);
        const auto v23 = apply<Op::Min>(v11, v22);
        const auto v24 = apply<Op::Less>(Floats(g0), v4);
        const auto v25 = apply<Op::Select>(v24, v11, v12);
        const auto v26 = apply<Op::Select>(Floats(g2), v23, v25);
        const auto v27 = apply<Op::Divide>(v26, Floats(g10));
        store(c27 + i, v27);
        simd::expectNextBlock(c35 + i);
    }
    for (std::size_t i = 0; i < count; i += width) {
        const Floats v27 = load(c27 + i);
        const auto v28 = apply<Op::Multiply>(v27, v27);
        const Floats v20 = load(c20 + i);
        const auto v29 = apply<Op::Add>(v20, v28);
        const auto v30 = apply<Op::Sqrt>(v29);
        store(c30 + i, v30);
        simd::expectNextBlock(c39 + i);
    }
    for (std::size_t i = 0; i < count; i += width) {
        const Floats v30 = load(c30 + i);
        const auto v31 = apply<Op::Less>(v30, Floats(g11));
        const auto v32 = apply<Op::Not>(v31);
        const auto v33 = apply<Op::AtMost>(v30, Floats(g12));
        const auto v34 = apply<Op::Or>(v32, v33);
        const auto v36 = apply<Op::Divide>(Floats(g13), v30);
        const Floats v19 = load(c19 + i);
        const auto v37 = apply<Op::Multiply>(v19, v36);
        const Floats v35 = load(c35 + i);
        const auto v38 = apply<Op::Select>(v34, v35, v37);
        store(c38 + i, v38);
        const Floats v27 = load(c27 + i);
        const auto v40 = apply<Op::Multiply>(v27, v36);
        const Floats v39 = load(c39 + i);
        const auto v41 = apply<Op::Select>(v34, v39, v40);
        store(c41 + i, v41);
        const auto v42 = apply<Op::Select>(v31, v19, Floats(g0));
        store(c42 + i, v42);
        const auto v43 = apply<Op::Select>(v31, v27, Floats(g0));
        store(c43 + i, v43);
        const auto v44 = apply<Op::Max>(Floats(g15), v30);
        const auto v45 = apply<Op::Select>(v34, Floats(g0), v44);
        store(c45 + i, v45);
        const auto v46 = apply<Op::Select>(v31, Floats(g13), Floats(g0));
        store(c46 + i, v46);
    }
}

void kernel_simple_limited(const lang::FlatProgram& /*program*/, const float* once, const Columns& columns, InstructionSet /*instructions*/) {
    const std::size_t count = columns.count;
    const float g2 = once[2];
    const float g3 = once[3];
    const float g4 = once[4];
    const float g5 = once[5];
    const float g6 = once[6];
    const float g7 = once[7];
    const float g8 = once[8];
    const float g9 = once[9];
    const float g11 = once[11];
    const float g13 = once[13];
    const float g15 = once[15];
    const float g16 = once[16];
    const float g18 = once[18];
    alignas(64) float kept[10][mostLanes];
    const float* c0 = columns.inputs[33];
    const float* c1 = columns.inputs[29];
    float* c2 = kept[0];
    const float* c4 = columns.inputs[34];
    const float* c5 = columns.inputs[30];
    float* c6 = kept[1];
    float* c10 = kept[2];
    float* c11 = kept[3];
    float* c13 = kept[4];
    float* c16 = kept[5];
    float* c19 = kept[6];
    float* c20 = kept[7];
    float* c28 = kept[8];
    float* c29 = kept[5];
    float* c36 = kept[9];
    float* c37 = kept[0];
    float* c45 = kept[3];
    float* c48 = kept[1];
    float* c55 = columns.outputs[0];
    float* c57 = columns.outputs[1];
    float* c58 = columns.outputs[2];
    float* c59 = columns.outputs[3];
    float* c61 = columns.outputs[4];
    float* c62 = columns.outputs[5];
    for (std::size_t i = 0; i < count; i += width) {
        const Floats v1 = load(c1 + i);
        const auto v2 = apply<Op::Subtract>(Floats(g3), v1);
        store(c2 + i, v2);
        const Floats v0 = load(c0 + i);
        const auto v3 = apply<Op::Multiply>(v0, v2);
        const Floats v5 = load(c5 + i);
        const auto v6 = apply<Op::Subtract>(Floats(g4), v5);
        store(c6 + i, v6);
        const Floats v4 = load(c4 + i);
        const auto v7 = apply<Op::Multiply>(v4, v6);
        const auto v8 = apply<Op::Add>(v3, v7);
        const auto v9 = apply<Op::Less>(v8, Floats(g5));
        const auto v10 = apply<Op::And>(Floats(g2), v9);
        store(c10 + i, v10);
        const auto v11 = apply<Op::Multiply>(v2, Floats(g6));
        store(c11 + i, v11);
        const auto v12 = apply<Op::Multiply>(v11, v11);
        const auto v13 = apply<Op::Multiply>(v6, Floats(g6));
        store(c13 + i, v13);
        const auto v14 = apply<Op::Multiply>(v13, v13);
        const auto v15 = apply<Op::Add>(v12, v14);
        const auto v16 = apply<Op::Sqrt>(v15);
        store(c16 + i, v16);
        simd::expectNextBlock(c0 + i);
    }
    for (std::size_t i = 0; i < count; i += width) {
        const Floats v16 = load(c16 + i);
        const auto v17 = apply<Op::Max>(v16, Floats(g9));
        const auto v18 = apply<Op::Divide>(Floats(g8), v17);
        const auto v19 = apply<Op::Min>(Floats(g7), v18);
        store(c19 + i, v19);
        const Floats v11 = load(c11 + i);
        const auto v20 = apply<Op::Multiply>(v11, v19);
        store(c20 + i, v20);
        const Floats v2 = load(c2 + i);
        const auto v21 = apply<Op::Abs>(v2);
        const Floats v6 = load(c6 + i);
        const auto v22 = apply<Op::Abs>(v6);
        const auto v23 = apply<Op::Min>(v21, v22);
        const auto v24 = apply<Op::Equal>(v23, Floats(g5));
        const auto v25 = apply<Op::And>(Floats(g11), v24);
        const auto v26 = apply<Op::Not>(v25);
        const auto v27 = apply<Op::And>(Floats(g13), v26);
        const auto v28 = apply<Op::Select>(v27, Floats(g15), Floats(g8));
        store(c28 + i, v28);
        simd::expectNextBlock(c1 + i);
    }
    for (std::size_t i = 0; i < count; i += width) {
        const Floats v28 = load(c28 + i);
        const auto v29 = apply<Op::Negate>(v28);
        store(c29 + i, v29);
        const Floats v11 = load(c11 + i);
        const auto v30 = apply<Op::Max>(v29, v11);
        const auto v31 = apply<Op::Min>(v28, v30);
        const Floats v2 = load(c2 + i);
        const auto v32 = apply<Op::Less>(Floats(g5), v2);
        const auto v33 = apply<Op::Select>(v32, v28, v29);
        const auto v34 = apply<Op::Select>(Floats(g11), v31, v33);
        const Floats v10 = load(c10 + i);
        const Floats v20 = load(c20 + i);
        const auto v35 = apply<Op::Select>(v10, v20, v34);
        const auto v36 = apply<Op::Divide>(v35, Floats(g6));
        store(c36 + i, v36);
        simd::expectNextBlock(c4 + i);
    }
    for (std::size_t i = 0; i < count; i += width) {
        const Floats v36 = load(c36 + i);
        const auto v37 = apply<Op::Multiply>(v36, v36);
        store(c37 + i, v37);
        const Floats v13 = load(c13 + i);
        const Floats v19 = load(c19 + i);
        const auto v38 = apply<Op::Multiply>(v13, v19);
        const Floats v29 = load(c29 + i);
        const auto v39 = apply<Op::Max>(v29, v13);
        const Floats v28 = load(c28 + i);
        const auto v40 = apply<Op::Min>(v28, v39);
        const Floats v6 = load(c6 + i);
        const auto v41 = apply<Op::Less>(Floats(g5), v6);
        const auto v42 = apply<Op::Select>(v41, v28, v29);
        const auto v43 = apply<Op::Select>(Floats(g11), v40, v42);
        const Floats v10 = load(c10 + i);
        const auto v44 = apply<Op::Select>(v10, v38, v43);
        const auto v45 = apply<Op::Divide>(v44, Floats(g6));
        store(c45 + i, v45);
        simd::expectNextBlock(c5 + i);
    }
    for (std::size_t i = 0; i < count; i += width) {
        const Floats v45 = load(c45 + i);
        const auto v46 = apply<Op::Multiply>(v45, v45);
        const Floats v37 = load(c37 + i);
        const auto v47 = apply<Op::Add>(v37, v46);
        const auto v48 = apply<Op::Sqrt>(v47);
        store(c48 + i, v48);
    }
    for (std::size_t i = 0; i < count; i += width) {
        const Floats v48 = load(c48 + i);
        const auto v49 = apply<Op::Less>(v48, Floats(g16));
        const auto v50 = apply<Op::Not>(v49);
        const auto v51 = apply<Op::AtMost>(v48, Floats(g9));
        const auto v52 = apply<Op::Or>(v50, v51);
        const auto v53 = apply<Op::Divide>(Floats(g7), v48);
        const Floats v36 = load(c36 + i);
        const auto v54 = apply<Op::Multiply>(v36, v53);
        const Floats v0 = load(c0 + i);
        const auto v55 = apply<Op::Select>(v52, v0, v54);
        store(c55 + i, v55);
        const Floats v45 = load(c45 + i);
        const auto v56 = apply<Op::Multiply>(v45, v53);
        const Floats v4 = load(c4 + i);
        const auto v57 = apply<Op::Select>(v52, v4, v56);
        store(c57 + i, v57);
        const auto v58 = apply<Op::Select>(v49, v36, Floats(g5));
        store(c58 + i, v58);
        const auto v59 = apply<Op::Select>(v49, v45, Floats(g5));
        store(c59 + i, v59);
        const auto v60 = apply<Op::Max>(Floats(g18), v48);
        const auto v61 = apply<Op::Select>(v52, Floats(g5), v60);
        store(c61 + i, v61);
        const auto v62 = apply<Op::Select>(v49, Floats(g7), Floats(g5));
        store(c62 + i, v62);
    }
}

void kernel_line_of_sight(const lang::FlatProgram& /*program*/, const float* once, const Columns& columns, InstructionSet /*instructions*/) {
    const std::size_t count = columns.count;
    const float g12 = once[12];
    const float g13 = once[13];
    const float g14 = once[14];
    const float g17 = once[17];
    const float g21 = once[21];
    alignas(64) float kept[3][mostLanes];
    const float* c0 = columns.inputs[29];
    float* c1 = kept[0];
    const float* c3 = columns.inputs[30];
    float* c4 = kept[1];
    float* c7 = kept[2];
    const float* c9 = columns.inputs[33];
    float* c11 = columns.outputs[0];
    const float* c12 = columns.inputs[34];
    float* c14 = columns.outputs[1];
    float* c17 = columns.outputs[2];
    float* c19 = columns.outputs[3];
    float* c20 = columns.outputs[4];
    for (std::size_t i = 0; i < count; i += width) {
        const Floats v0 = load(c0 + i);
        const auto v1 = apply<Op::Subtract>(Floats(g13), v0);
        store(c1 + i, v1);
        const auto v2 = apply<Op::Multiply>(v1, v1);
        const Floats v3 = load(c3 + i);
        const auto v4 = apply<Op::Subtract>(Floats(g14), v3);
        store(c4 + i, v4);
        const auto v5 = apply<Op::Multiply>(v4, v4);
        const auto v6 = apply<Op::Add>(v2, v5);
        const auto v7 = apply<Op::Sqrt>(v6);
        store(c7 + i, v7);
        simd::expectNextBlock(c0 + i);
        simd::expectNextBlock(c9 + i);
    }
    for (std::size_t i = 0; i < count; i += width) {
        const Floats v7 = load(c7 + i);
        const auto v8 = apply<Op::AtMost>(v7, Floats(g17));
        const Floats v1 = load(c1 + i);
        const auto v10 = apply<Op::Divide>(v1, v7);
        const Floats v9 = load(c9 + i);
        const auto v11 = apply<Op::Select>(v8, v9, v10);
        store(c11 + i, v11);
        const Floats v4 = load(c4 + i);
        const auto v13 = apply<Op::Divide>(v4, v7);
        const Floats v12 = load(c12 + i);
        const auto v14 = apply<Op::Select>(v8, v12, v13);
        store(c14 + i, v14);
        const auto v15 = apply<Op::AtMost>(v7, Floats(g21));
        const auto v16 = apply<Op::Multiply>(v11, Floats(g21));
        const auto v17 = apply<Op::Select>(v15, v1, v16);
        store(c17 + i, v17);
        const auto v18 = apply<Op::Multiply>(v14, Floats(g21));
        const auto v19 = apply<Op::Select>(v15, v4, v18);
        store(c19 + i, v19);
        const auto v20 = apply<Op::Select>(v8, Floats(g12), Floats(g21));
        store(c20 + i, v20);
        simd::expectNextBlock(c3 + i);
        simd::expectNextBlock(c12 + i);
    }
}

void kernel_intercept(const lang::FlatProgram& /*program*/, const float* once, const Columns& columns, InstructionSet /*instructions*/) {
    const std::size_t count = columns.count;
    const float g0 = once[0];
    const float g1 = once[1];
    const float g3 = once[3];
    const float g5 = once[5];
    const float g7 = once[7];
    const float g9 = once[9];
    const float g10 = once[10];
    const float g12 = once[12];
    const float g14 = once[14];
    const float g16 = once[16];
    const float g21 = once[21];
    const float g22 = once[22];
    const float g23 = once[23];
    const float g24 = once[24];
    const float g27 = once[27];
    const float g28 = once[28];
    const float g29 = once[29];
    const float g31 = once[31];
    alignas(64) float kept[9][mostLanes];
    const float* c0 = columns.inputs[29];
    const float* c3 = columns.inputs[30];
    float* c7 = kept[0];
    float* c12 = kept[1];
    float* c16 = kept[2];
    float* c19 = kept[3];
    float* c21 = kept[4];
    float* c25 = kept[5];
    float* c28 = kept[6];
    float* c32 = kept[1];
    float* c36 = kept[2];
    float* c39 = kept[3];
    float* c40 = kept[4];
    float* c42 = kept[5];
    float* c45 = kept[6];
    float* c48 = kept[7];
    float* c49 = kept[8];
    const float* c51 = columns.inputs[33];
    float* c53 = columns.outputs[0];
    const float* c54 = columns.inputs[34];
    float* c56 = columns.outputs[1];
    float* c61 = columns.outputs[2];
    float* c63 = columns.outputs[3];
    float* c65 = columns.outputs[4];
    float* c66 = columns.outputs[5];
    for (std::size_t i = 0; i < count; i += width) {
        const Floats v0 = load(c0 + i);
        const auto v1 = apply<Op::Subtract>(Floats(g0), v0);
        const auto v2 = apply<Op::Multiply>(v1, v1);
        const Floats v3 = load(c3 + i);
        const auto v4 = apply<Op::Subtract>(Floats(g1), v3);
        const auto v5 = apply<Op::Multiply>(v4, v4);
        const auto v6 = apply<Op::Add>(v2, v5);
        const auto v7 = apply<Op::AtMost>(v6, Floats(g7));
        store(c7 + i, v7);
        const auto v8 = apply<Op::Subtract>(Floats(g12), v0);
        const auto v9 = apply<Op::Multiply>(v8, Floats(g9));
        const auto v10 = apply<Op::Subtract>(Floats(g16), v3);
        const auto v11 = apply<Op::Multiply>(v10, Floats(g14));
        const auto v12 = apply<Op::Add>(v9, v11);
        store(c12 + i, v12);
        const auto v13 = apply<Op::Multiply>(v12, v12);
        const auto v14 = apply<Op::Multiply>(v8, v8);
        const auto v15 = apply<Op::Multiply>(v10, v10);
        const auto v16 = apply<Op::Add>(v14, v15);
        store(c16 + i, v16);
        const auto v17 = apply<Op::Multiply>(Floats(g21), v16);
        const auto v18 = apply<Op::Subtract>(v13, v17);
        const auto v19 = apply<Op::AtMost>(Floats(g10), v18);
        store(c19 + i, v19);
        const auto v20 = apply<Op::Max>(v18, Floats(g10));
        const auto v21 = apply<Op::Sqrt>(v20);
        store(c21 + i, v21);
        simd::expectNextBlock(c0 + i);
    }
    for (std::size_t i = 0; i < count; i += width) {
        const Floats v21 = load(c21 + i);
        const Floats v12 = load(c12 + i);
        const auto v22 = apply<Op::Subtract>(v21, v12);
        const auto v23 = apply<Op::Multiply>(v22, Floats(g22));
        const Floats v16 = load(c16 + i);
        const auto v24 = apply<Op::Less>(v16, v23);
        const Floats v19 = load(c19 + i);
        const auto v25 = apply<Op::And>(v19, v24);
        store(c25 + i, v25);
        const auto v26 = apply<Op::Divide>(v16, v22);
        const auto v27 = apply<Op::Subtract>(v26, Floats(g5));
        const auto v28 = apply<Op::Multiply>(v27, Floats(g23));
        store(c28 + i, v28);
        simd::expectNextBlock(c3 + i);
    }
    for (std::size_t i = 0; i < count; i += width) {
        const Floats v25 = load(c25 + i);
        const Floats v28 = load(c28 + i);
        const auto v29 = apply<Op::Select>(v25, v28, Floats(g10));
        const auto v30 = apply<Op::Multiply>(Floats(g9), v29);
        const auto v31 = apply<Op::Add>(Floats(g0), v30);
        const Floats v7 = load(c7 + i);
        const auto v32 = apply<Op::Select>(v7, Floats(g0), v31);
        store(c32 + i, v32);
        const auto v33 = apply<Op::Abs>(v32);
        const auto v34 = apply<Op::Multiply>(Floats(g14), v29);
        const auto v35 = apply<Op::Add>(Floats(g1), v34);
        const auto v36 = apply<Op::Select>(v7, Floats(g1), v35);
        store(c36 + i, v36);
        const auto v37 = apply<Op::Abs>(v36);
        const auto v38 = apply<Op::Add>(v33, v37);
        const auto v39 = apply<Op::Less>(v38, Floats(g24));
        store(c39 + i, v39);
        simd::expectNextBlock(c51 + i);
    }
    for (std::size_t i = 0; i < count; i += width) {
        const Floats v39 = load(c39 + i);
        const auto v40 = apply<Op::And>(v39, Floats(g27));
        store(c40 + i, v40);
        const Floats v32 = load(c32 + i);
        const auto v41 = apply<Op::Select>(v40, v32, Floats(g10));
        const Floats v0 = load(c0 + i);
        const auto v42 = apply<Op::Subtract>(v41, v0);
        store(c42 + i, v42);
        const auto v43 = apply<Op::Multiply>(v42, v42);
        const Floats v36 = load(c36 + i);
        const auto v44 = apply<Op::Select>(v40, v36, Floats(g10));
        const Floats v3 = load(c3 + i);
        const auto v45 = apply<Op::Subtract>(v44, v3);
        store(c45 + i, v45);
        const auto v46 = apply<Op::Multiply>(v45, v45);
        const auto v47 = apply<Op::Add>(v43, v46);
        const auto v48 = apply<Op::Sqrt>(v47);
        store(c48 + i, v48);
        const auto v49 = apply<Op::Select>(v40, Floats(g28), Floats(g29));
        store(c49 + i, v49);
        simd::expectNextBlock(c54 + i);
    }
    for (std::size_t i = 0; i < count; i += width) {
        const Floats v48 = load(c48 + i);
        const Floats v49 = load(c49 + i);
        const auto v50 = apply<Op::AtMost>(v48, v49);
        const Floats v42 = load(c42 + i);
        const auto v52 = apply<Op::Divide>(v42, v48);
        const Floats v51 = load(c51 + i);
        const auto v53 = apply<Op::Select>(v50, v51, v52);
        store(c53 + i, v53);
        const Floats v45 = load(c45 + i);
        const auto v55 = apply<Op::Divide>(v45, v48);
        const Floats v54 = load(c54 + i);
        const auto v56 = apply<Op::Select>(v50, v54, v55);
        store(c56 + i, v56);
        const Floats v40 = load(c40 + i);
        const auto v57 = apply<Op::Select>(v40, Floats(g31), Floats(g10));
        const auto v58 = apply<Op::AtMost>(v48, v57);
        const Floats v7 = load(c7 + i);
        const auto v59 = apply<Op::And>(v7, v58);
        const auto v60 = apply<Op::Multiply>(v53, v57);
        const auto v61 = apply<Op::Select>(v59, v42, v60);
        store(c61 + i, v61);
        const auto v62 = apply<Op::Multiply>(v56, v57);
        const auto v63 = apply<Op::Select>(v59, v45, v62);
        store(c63 + i, v63);
        const auto v64 = apply<Op::And>(v7, v50);
        const auto v65 = apply<Op::Select>(v64, Floats(g10), v57);
        store(c65 + i, v65);
        const auto v66 = apply<Op::Select>(v40, Floats(g3), Floats(g10));
        store(c66 + i, v66);
    }
}

} // namespace chaselab::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
chaselab::internal::lang::Kernel chaselab::internal::compiledKernel(std::uint64_t fingerprint, InstructionSet instructions) {
    switch (fingerprint) {
    case 0xe8ce243acabda765U: return CHASELAB_FORM(instructions, kernel_simple);
    case 0x420283142b50023fU: return CHASELAB_FORM(instructions, kernel_simple_limited);
    case 0x6f3f9c1b70f3e487U: return CHASELAB_FORM(instructions, kernel_line_of_sight);
    case 0xaf8763543cb11e38U: return CHASELAB_FORM(instructions, kernel_intercept);
    default: return nullptr;
    }
}
#endif
