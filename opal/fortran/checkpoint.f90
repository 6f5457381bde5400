! A checkpoint's life, as in <opalite/checkpoint.h>.
module opalite_checkpoint
    use, intrinsic :: iso_c_binding
    use opalite_errors
    use opalite_runtime
    use opalite_units
    implicit none (type, external)
    private
    public :: opl_checkpoint, opl_checkpoint_open, opl_checkpoint_close, opl_save_callback
    public :: opl_checkpoint_before_save, opl_checkpoint_restore, opl_checkpoint_take, opl_checkpoint_poll
    public :: opl_checkpoint_request, opl_checkpoint_on_signal, opl_checkpoint_finish
    public :: checkpoint_state, state_of, opener, open_by, name_call, call_with_name

    type, bind(c) :: opl_checkpoint
        private
        type(c_ptr) :: state = c_null_ptr
    end type

    abstract interface
        ! `stat` is 0 on entry. Any other value cancels the save.
        subroutine opl_save_callback(checkpoint, stat)
            import
            type(opl_checkpoint), intent(in) :: checkpoint
            integer, intent(inout) :: stat
        end subroutine

        integer(c_int) function opener(runtime, name, checkpoint, error) bind(c)
            import
            type(c_ptr), value :: runtime
            character(kind=c_char), intent(in) :: name(*)
            type(c_ptr), intent(out) :: checkpoint
            type(mca_error), intent(out) :: error
        end function

        integer(c_int) function plain_call(checkpoint, error) bind(c)
            import
            type(c_ptr), value :: checkpoint
            type(mca_error), intent(out) :: error
        end function

        integer(c_int) function name_call(checkpoint, name, error) bind(c)
            import
            type(c_ptr), value :: checkpoint
            character(kind=c_char), intent(in) :: name(*)
            type(mca_error), intent(out) :: error
        end function

        integer(c_int) function call_with_answer(checkpoint, answer, error) bind(c)
            import
            type(c_ptr), value :: checkpoint, answer
            type(mca_error), intent(out) :: error
        end function
    end interface

    type :: checkpoint_state
        type(c_ptr) :: handle
        type(text), allocatable :: files(:) ! that are protected
        logical :: is_in_callback = .false.
        procedure(opl_save_callback), pointer, nopass :: before_save => null()
    end type

    procedure(opener), bind(c, name='opl_checkpoint_open') :: c_open
    procedure(plain_call), bind(c, name='opl_checkpoint_close') :: c_close
    procedure(plain_call), bind(c, name='opl_checkpoint_take') :: c_take
    procedure(plain_call), bind(c, name='opl_checkpoint_finish') :: c_finish
    procedure(call_with_answer), bind(c, name='opl_checkpoint_restore') :: c_restore
    procedure(call_with_answer), bind(c, name='opl_checkpoint_poll') :: c_poll

    interface
        subroutine c_before_save(checkpoint, callback, data) bind(c, name='opl_checkpoint_before_save')
            import
            type(c_ptr), value :: checkpoint, data
            type(c_funptr), value :: callback
        end subroutine

        subroutine c_request(checkpoint, stop) bind(c, name='opl_checkpoint_request')
            import
            type(c_ptr), value :: checkpoint
            integer(c_truth), value :: stop
        end subroutine

        integer(c_int) function c_on_signal(checkpoint, signal, stop, error) bind(c, name='opl_checkpoint_on_signal')
            import
            type(c_ptr), value :: checkpoint
            integer(c_int), value :: signal
            integer(c_truth), value :: stop
            type(mca_error), intent(out) :: error
        end function
    end interface

contains

    integer(c_int) function state_of(checkpoint, state, error) result(status)
        type(opl_checkpoint), intent(in) :: checkpoint
        type(checkpoint_state), pointer, intent(out) :: state
        type(mca_error), intent(out) :: error
        status = MCA_OK
        state => null()
        if (c_associated(checkpoint%state)) then
            call c_f_pointer(checkpoint%state, state)
        else
            status = failure(error, MCA_ERR_STATE, 'the checkpoint is not open')
        end if
    end function

    integer(c_int) function prepare(handle, data, error) result(status) bind(c, name='')
        type(c_ptr), value :: handle, data
        type(mca_error), intent(inout) :: error
        type(checkpoint_state), pointer :: state
        integer :: stat
        call c_f_pointer(data, state)
        stat = 0
        state%is_in_callback = c_associated(handle)
        if (associated(state%before_save)) call state%before_save(opl_checkpoint(data), stat)
        state%is_in_callback = .false.

        if (stat == 0) then
            status = flush_units(state%files, error)
        else
            status = merge(MCA_ERR_BUSY, MCA_ERR_IO, stat == MCA_ERR_BUSY)
        end if
    end function

    subroutine open_by(open_in_c, runtime, name, checkpoint, stat, errmsg)
        procedure(opener) :: open_in_c
        type(opl_runtime), intent(in) :: runtime
        character(*), intent(in) :: name
        type(opl_checkpoint), intent(out) :: checkpoint
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(checkpoint_state), pointer :: state
        type(mca_error) :: error
        integer(c_int) :: status
        type(c_ptr) :: from, opened
        status = runtime_handle(runtime, from, error)
        if (status == MCA_OK) status = open_in_c(from, to_c(name), opened, error)
        call report(status, error, stat, errmsg)
        if (status /= MCA_OK) return

        allocate (state)
        allocate (state%files(0))
        state%handle = opened
        checkpoint%state = c_loc(state)
        call c_before_save(opened, c_funloc(prepare), checkpoint%state)
    end subroutine

    subroutine call_with_name(call_in_c, checkpoint, name, stat, errmsg)
        procedure(name_call) :: call_in_c
        type(opl_checkpoint), intent(in) :: checkpoint
        character(*), intent(in) :: name
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(checkpoint_state), pointer :: state
        type(mca_error) :: error
        integer(c_int) :: status
        status = state_of(checkpoint, state, error)
        if (status == MCA_OK) status = call_in_c(state%handle, to_c(name), error)
        call report(status, error, stat, errmsg)
    end subroutine

    subroutine opl_checkpoint_open(runtime, name, checkpoint, stat, errmsg)
        type(opl_runtime), intent(in) :: runtime
        character(*), intent(in) :: name
        type(opl_checkpoint), intent(out) :: checkpoint
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        call open_by(c_open, runtime, name, checkpoint, stat, errmsg)
    end subroutine

    subroutine opl_checkpoint_close(checkpoint, stat, errmsg)
        type(opl_checkpoint), intent(inout) :: checkpoint
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(checkpoint_state), pointer :: state
        type(mca_error) :: error
        integer(c_int) :: status
        status = state_of(checkpoint, state, error)
        if (status == MCA_OK) status = c_close(state%handle, error)
        call report(status, error, stat, errmsg)
        if (.not. associated(state)) return
        if (state%is_in_callback) return ! it has been refused, and is still open

        deallocate (state)
        checkpoint%state = c_null_ptr
    end subroutine

    subroutine opl_checkpoint_before_save(checkpoint, callback, stat, errmsg)
        type(opl_checkpoint), intent(in) :: checkpoint
        procedure(opl_save_callback) :: callback
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(checkpoint_state), pointer :: state
        type(mca_error) :: error
        integer(c_int) :: status
        status = state_of(checkpoint, state, error)
        if (status == MCA_OK) state%before_save => callback
        call report(status, error, stat, errmsg)
    end subroutine

    subroutine opl_checkpoint_restore(checkpoint, restored, stat, errmsg)
        type(opl_checkpoint), intent(in) :: checkpoint
        logical, intent(out), optional :: restored
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(checkpoint_state), pointer :: state
        type(mca_error) :: error
        integer(c_int) :: status
        integer(c_truth), target :: answer
        status = state_of(checkpoint, state, error)
        answer = 0
        if (status == MCA_OK) status = flush_units(state%files, error)
        if (status == MCA_OK) status = c_restore(state%handle, merge(c_loc(answer), c_null_ptr, present(restored)), error)
        if (status == MCA_OK) status = move_units_to_end(state%files, error)
        if (present(restored)) restored = answer /= 0
        call report(status, error, stat, errmsg)
    end subroutine

    subroutine opl_checkpoint_take(checkpoint, stat, errmsg)
        type(opl_checkpoint), intent(in) :: checkpoint
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(checkpoint_state), pointer :: state
        type(mca_error) :: error
        integer(c_int) :: status
        status = state_of(checkpoint, state, error)
        if (status == MCA_OK) status = c_take(state%handle, error)
        call report(status, error, stat, errmsg)
    end subroutine

    ! A refusal has been logged, and the next poll tries again, so it does not end the program.
    subroutine opl_checkpoint_poll(checkpoint, stop, stat, errmsg)
        type(opl_checkpoint), intent(in) :: checkpoint
        logical, intent(out) :: stop
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(checkpoint_state), pointer :: state
        type(mca_error) :: error
        integer(c_int) :: status
        integer(c_truth), target :: answer
        status = state_of(checkpoint, state, error)
        answer = 0
        if (status == MCA_OK) status = c_poll(state%handle, c_loc(answer), error)
        stop = answer /= 0
        if (status == MCA_ERR_BUSY .and. .not. present(stat)) return
        call report(status, error, stat, errmsg)
    end subroutine

    subroutine opl_checkpoint_request(checkpoint, stop, stat, errmsg)
        type(opl_checkpoint), intent(in) :: checkpoint
        logical, intent(in), optional :: stop
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(checkpoint_state), pointer :: state
        type(mca_error) :: error
        integer(c_int) :: status
        status = state_of(checkpoint, state, error)
        if (status == MCA_OK) call c_request(state%handle, to_c_truth(stop))
        call report(status, error, stat, errmsg)
    end subroutine

    subroutine opl_checkpoint_on_signal(checkpoint, signal, stop, stat, errmsg)
        type(opl_checkpoint), intent(in) :: checkpoint
        integer, intent(in) :: signal
        logical, intent(in), optional :: stop
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(checkpoint_state), pointer :: state
        type(mca_error) :: error
        integer(c_int) :: status
        status = state_of(checkpoint, state, error)
        if (status == MCA_OK) status = c_on_signal(state%handle, signal, to_c_truth(stop), error)
        call report(status, error, stat, errmsg)
    end subroutine

    subroutine opl_checkpoint_finish(checkpoint, stat, errmsg)
        type(opl_checkpoint), intent(in) :: checkpoint
        integer, intent(out), optional :: stat
        character(*), intent(inout), optional :: errmsg
        type(checkpoint_state), pointer :: state
        type(mca_error) :: error
        integer(c_int) :: status
        status = state_of(checkpoint, state, error)
        if (status == MCA_OK) status = flush_units(state%files, error)
        if (status == MCA_OK) status = c_finish(state%handle, error)
        call report(status, error, stat, errmsg)
    end subroutine
end module
