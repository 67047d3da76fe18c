# shellcheck shell=bash
# shellcheck disable=SC2034,SC2154 # common.sh comes first, and the caller reads the array
# The Python that has the libraries of the table. Source it after common.sh.

# The rows were read from these versions, and docs/scanning.md names them.
library_packages=(pytorch-cpu==2.10.0/torch==2.10.0 torchvision==0.25.0 numpy==2.5.4 joblib==1.6.0 scikit-learn==1.9.1
    scipy==1.18.1 pandas==3.0.6 transformers==5.17.0 accelerate==1.13.0 omegaconf==2.3.1 lightning==2.6.6
    pytorch-lightning==2.6.6 torchmetrics==1.9.0 timm==1.0.27 ultralytics==8.4.25
    pytorch_geometric==2.7.0/torch_geometric==2.7.0 jax==0.10.2 ml_dtypes==0.5.4 stable-baselines3==2.7.1
    gymnasium==1.2.3)

# Sets the array `python` to a command that runs it. Some of the libraries look for the network, or run pip, when they
# are imported. So they get only loopback.
choose_libraries_python() {
    local interpreter=${TONGS_LIBRARIES_PYTHON:-} isolate=(unshare --net)
    need util-linux iproute2
    ((EUID == 0)) || isolate+=(--map-root-user)
    "${isolate[@]}" true || die "the libraries run only in a network namespace, and this user may not make one"
    [ -n "$interpreter" ] || interpreter=$(python_environment libraries "${library_packages[@]}")/python
    mkdir -p "$build/ultralytics"
    export HF_HUB_OFFLINE=1 YOLO_OFFLINE=true YOLO_AUTOINSTALL=false YOLO_CONFIG_DIR=$build/ultralytics
    python=("${isolate[@]}" sh -c 'ip link set lo up && exec "$@"' sh "$interpreter")
}
